import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { readManifest } from '../../src/workbench/neural/store';

export const TEST_MODEL = 'Xenova/all-MiniLM-L6-v2';

/** Give this to the product as HEADWORD_MODELS. Tests must not change what it holds. */
export const TEST_MODELS =
  process.env.HEADWORD_TEST_MODELS ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'headword', 'test-models');

export const TEST_MODEL_FOLDER = join(TEST_MODELS, 'xenova--all-minilm-l6-v2');

/**
 * For `describe.skipIf`. Downloads the smallest real model, once, with the command line built in `built`.
 * True, with a visible message, where it cannot be had.
 */
export function lacksTestModel(built = join(import.meta.dirname, '../../out/test')) {
  if (readManifest(TEST_MODEL_FOLDER)) return false;
  // Test files run side by side, so each downloads to a place of its own.
  mkdirSync(TEST_MODELS, { recursive: true });
  const own = mkdtempSync(join(TEST_MODELS, '.download-'));
  const { stderr } = spawnSync(process.execPath, [join(built, 'index.js'), 'models', 'install', TEST_MODEL], {
    env: { ...process.env, HEADWORD_MODELS: own },
    encoding: 'utf8',
  });
  const downloaded = join(own, basename(TEST_MODEL_FOLDER));
  if (readManifest(downloaded) && !readManifest(TEST_MODEL_FOLDER)) renameSync(downloaded, TEST_MODEL_FOLDER);
  rmSync(own, { recursive: true });
  if (readManifest(TEST_MODEL_FOLDER)) return false;
  // A model that arrives and does not work is a fault, not a reason to skip.
  if (!/could not be reached|HTTP \d|broke off|did not answer/.test(stderr)) throw new Error(stderr);
  process.stderr.write(`Skipping the tests that need ${TEST_MODEL}: ${stderr}`);
  return true;
}

/** For tests of `core`. Only after `lacksTestModel`. */
export async function testEmbedder() {
  const { localEmbedder } = await import('../../src/workbench/neural/local-embedder');
  return localEmbedder(readManifest(TEST_MODEL_FOLDER)!);
}
