import { hash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { JobOptions } from '../../contract/jobs';
import { Cancelled, InputError } from '../../core/errors';
import type { Pool } from '../pool';
import type { Parsed } from '../use-case';
import { CATALOGUE, isCalled, type Traits } from './catalogue';
import { digestOf, sizeOf, type Connection } from './download';
import { folderSource, HUB_NAME } from './folder-source';
import { hubSource } from './hub-source';
import { chooseFiles, readTraits } from './model-files';
import { fetchNativeRuntime, nativeBytesToFetch } from './native-runtime';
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

export interface Installation {
  model: InstalledModel;
  warnings: string[];
}

/** Installs a model whole or not at all. The source is a folder, a name on Hugging Face, or its page's address. */
export async function installModel(
  { source, proxy }: Parsed<'neural.install'>,
  pool: Pool,
  job: JobOptions,
): Promise<Installation> {
  try {
    return existsSync(source)
      ? { model: await fromFolder(source, pool, job), warnings: [] }
      : await fromHub(source, { signal: job.signal, proxy }, pool, job);
  } catch (error) {
    if (job.signal?.aborted) throw new Cancelled();
    throw inPlainWords(error);
  }
}

function fromFolder(folder: string, pool: Pool, job: JobOptions): Promise<InstalledModel> {
  if (!statSync(folder).isDirectory())
    throw new InputError(`${folder} is a file. Give the folder that holds all of the model’s files.`);
  const source = folderSource(resolve(folder), job.signal);
  const staging = `${stagingFolderOf(source.name)}.copy`;
  return install(source, staging, pool, job).finally(() => discard(staging).catch(() => {}));
}

async function fromHub(
  given: string,
  connection: Connection,
  pool: Pool,
  job: JobOptions,
): Promise<Installation> {
  const typed = given.replace(/^https:\/\/(?:huggingface\.co|hf\.co)\/([^/]+\/[^/?#]+).*/, '$1');
  const name = CATALOGUE.find((entry) => isCalled(entry.name, typed))?.name ?? typed;
  if (!HUB_NAME.test(name) || !name.includes('/'))
    throw new InputError(
      `There is no folder ${given}, and it is not a model’s name, such as ${CATALOGUE[0].name}.`,
    );
  job.onProgress?.({ stage: 'Finding the model', done: 0 });
  const present = readManifest(folderOf(name));
  if (present && (await isIntact(present)))
    return { model: present, warnings: await speedUp(connection, job) };
  const source = await hubSource(name, connection);
  // A model that would be refused is not worth fetching the engine for.
  chooseFiles(source);
  const warnings = await speedUp(connection, job);
  return { model: await install(source, stagingFolderOf(name), pool, job), warnings };
}

/** Fetches the native runtime. Models work without it, so its failure is only a warning. */
async function speedUp(connection: Connection, job: JobOptions): Promise<string[]> {
  const bytes = nativeBytesToFetch();
  try {
    if (bytes > 0)
      await fetchNativeRuntime(connection, transferReporter('Fetching the fast engine', bytes, job));
    return [];
  } catch (error) {
    if (job.signal?.aborted || !(error instanceof InputError)) throw error;
    return [`The model works, but slowly, since the fast engine was not fetched. ${error.message}`];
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
