import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../core/errors';
import { CATALOGUE, isCalled } from './catalogue';
import { digestOf, sizeOf } from './download';
import type { Source } from './source';
import { readManifest } from './store';

export const HUB_NAME = /^(?:\w[\w.-]{0,95}\/)?\w[\w.-]{0,95}$/;
const POINTER_BYTES = 200;

/** Hugging Face's own cache keeps a model in models--publisher--name/snapshots/commit. */
function nameOf(folder: string): string {
  const own = basename(basename(dirname(folder)) === 'snapshots' ? dirname(dirname(folder)) : folder);
  const name = own.replace(/^models--/, '').replace('--', '/');
  const safe = HUB_NAME.test(name) ? name : own.replace(/[^\p{L}\p{N}_.-]+/gu, '-').replace(/^[.-]+/, '');
  return CATALOGUE.find((entry) => isCalled(entry.name, safe))?.name ?? (safe || 'model');
}

/** A copy of a model's files, or a model that Headword installed on another computer. */
export function folderSource(folder: string, signal: AbortSignal | undefined): Source {
  const manifest = readManifest(folder);
  const description = `The folder ${folder}`;
  const { languages, licence, pooling, prefix, mostTokens } = manifest ?? {};
  return {
    name: manifest && HUB_NAME.test(manifest.name) ? manifest.name : nameOf(folder),
    description,
    traits: manifest ? { languages, licence, pooling, prefix, mostTokens } : {},
    bytesOf(path) {
      const stats = existsSync(join(folder, path)) ? statSync(join(folder, path)) : undefined;
      return stats?.isFile() ? stats.size : undefined;
    },
    async fetch(path, to, report) {
      const from = join(folder, path);
      if (
        sizeOf(from) < POINTER_BYTES &&
        (await readFile(from, 'utf8')).startsWith('version https://git-lfs')
      )
        throw new InputError(
          `${description} has only a Git LFS pointer for ${path}. Run “git lfs pull” there.`,
        );
      await mkdir(dirname(to), { recursive: true });
      const stream = createReadStream(from, { highWaterMark: 1 << 20 });
      const copied = pipeline(stream, createWriteStream(to), { signal });
      stream.on('data', () => report(stream.bytesRead));
      await copied;
      const expected = manifest?.files.find((file) => file.path === path)?.sha256;
      if (expected && expected !== (await digestOf(to, 'sha256')))
        throw new InputError(`${description} has a damaged or incomplete ${path}. Copy it again.`);
    },
  };
}
