import { hash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { JobOptions } from '../../contract/jobs';
import { Cancelled, InputError } from '../../core/errors';
import type { Pool } from '../pool';
import { CATALOGUE, isCalled, type Traits } from './catalogue';
import { digestOf, sizeOf } from './download';
import { folderSource, HUB_NAME } from './folder-source';
import { hubSource } from './hub-source';
import { chooseFiles, readTraits } from './model-files';
import type { Source } from './source';
import {
  damagedFile,
  folderOf,
  MANIFEST,
  modelsFolder,
  readManifest,
  stagingFolderOf,
  type InstalledModel,
  type Manifest,
} from './store';
import { transferReporter } from './transfer-progress';

/** Raise this whenever the same files would give other vectors. */
const ENCODING_VERSION = 1;

/** Installs a model whole or not at all. `given` is a folder, a name on Hugging Face, or its page's address. */
export async function installModel(given: string, pool: Pool, job: JobOptions): Promise<InstalledModel> {
  try {
    if (existsSync(given)) {
      if (!statSync(given).isDirectory())
        throw new InputError(`${given} is a file. Give the folder that holds all of the model’s files.`);
      const source = folderSource(resolve(given), job.signal);
      const staging = `${stagingFolderOf(source.name)}.${process.pid}`;
      return await install(source, staging, pool, job).finally(() => discard(staging));
    }
    const typed = given.replace(/^https:\/\/(?:huggingface\.co|hf\.co)\/([^/]+\/[^/?#]+).*/, '$1');
    const name = CATALOGUE.find((entry) => isCalled(entry.name, typed))?.name ?? typed;
    if (!HUB_NAME.test(name) || !name.includes('/'))
      throw new InputError(
        `There is no folder ${given}, and it is not a model’s name, such as ${CATALOGUE[0].name}.`,
      );
    const present = readManifest(folderOf(name));
    if (present && (await isIntact(present))) return present;
    job.onProgress?.({ stage: 'Finding the model', done: 0 });
    return await install(await hubSource(name, job.signal), stagingFolderOf(name), pool, job);
  } catch (error) {
    if (job.signal?.aborted) throw new Cancelled();
    throw inPlainWords(error);
  }
}

export const discard = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

/** The usual wording of these errors speaks of the project file. */
export function inPlainWords(error: unknown): unknown {
  const { code, path, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ENOSPC')
    return new InputError(`The disk that holds ${modelsFolder()} is full. Free some space and try again.`);
  if (!syscall) return error;
  return new InputError(
    `${path ?? modelsFolder()} could not be read or written (${code}). Check the folder and its permissions.`,
  );
}

async function isIntact(model: InstalledModel): Promise<boolean> {
  if (damagedFile(model)) return false;
  for (const { path, sha256 } of model.files)
    if ((await digestOf(join(model.folder, path), 'sha256')) !== sha256) return false;
  return true;
}

async function install(
  source: Source,
  staging: string,
  pool: Pool,
  job: JobOptions,
): Promise<InstalledModel> {
  const { kind, networks, paths } = chooseFiles(source);
  const report = transferReporter(
    'Fetching the model',
    paths.reduce((sum, path) => sum + (source.bytesOf(path) ?? 0), 0),
    job,
  );
  const files: Manifest['files'] = [];
  let before = 0;
  for (const path of paths) {
    const to = join(staging, path);
    await source.fetch(path, to, (bytes) => report(before + bytes));
    files.push({ path, bytes: sizeOf(to), sha256: await digestOf(to, 'sha256') });
    before += sizeOf(to);
  }

  job.onProgress?.({ stage: 'Trying the model', done: 1 });
  try {
    const traits: Traits = {
      ...(await readTraits(staging, source)),
      ...source.traits,
      ...CATALOGUE.find(({ name }) => name === source.name),
    };
    const { languages, licence, pooling, prefix, mostTokens } = traits;
    const identity = JSON.stringify([
      ENCODING_VERSION,
      files.map(({ sha256 }) => sha256),
      pooling,
      prefix,
      mostTokens,
    ]);
    const manifest: Manifest = {
      ...{ name: source.name, kind, languages, licence, pooling, prefix, mostTokens, networks, files },
      dimensions: 0,
      fingerprint: hash('sha256', identity).slice(0, 16),
    };
    manifest.dimensions = await pool.runNeural('tryModel', { ...manifest, folder: staging }, job);
    await writeFile(join(staging, MANIFEST), JSON.stringify(manifest, null, 2));
    const folder = folderOf(source.name);
    await discard(folder);
    await rename(staging, folder);
    return { ...manifest, folder };
  } catch (error) {
    if (!job.signal?.aborted) await discard(staging);
    throw error;
  }
}
