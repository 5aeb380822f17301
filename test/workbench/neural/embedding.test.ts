import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import type { Embedder } from '../../../src/core/meaning/embedder';
import { dot, vectorAt } from '../../../src/core/meaning/vectors';
import { Project } from '../../../src/project/project';
import { embedderFor, requireEmbedder } from '../../../src/workbench/neural/embedder';
import { Pool } from '../../../src/workbench/pool';
import type { TaskContext } from '../../../src/workbench/task-context';
import { lacksTestModel, TEST_MODELS, testEmbedder } from '../../support/neural-model';
import { BUILT, scratchFolder } from '../../support/scratch';

const scratch = scratchFolder();
const TEXTS = [
  'physician',
  'doctor',
  'raised bog',
  'cycle lane',
  '',
  'doctor',
  'Peat forms slowly in wet ground. '.repeat(45),
];

async function inPool<Result>(
  path: string,
  threads: number,
  work: (embedder: Embedder, project: Project) => Promise<Result>,
) {
  const project = Project.write(path, true);
  const pool = new Pool(path, join(BUILT, 'worker.js'), threads, (vectors) =>
    project.vectorCache.add(vectors),
  );
  const ask: TaskContext['ask'] = (name, input) => pool.runNeural(name, input, {});
  try {
    return await work(requireEmbedder({ ask }), project);
  } finally {
    await pool.close();
    project.close();
  }
}

const nobody = { ask: () => Promise.reject(new Error('Nothing should be computed.')) };

it('says what to install where there is no model', () => {
  vi.stubEnv('HEADWORD_MODELS', scratch.folder);
  expect(embedderFor(nobody)).toBeNull();
  expect(() => requireEmbedder(nobody, { language: 'fr' })).toThrow(
    /for French.*models install \S+multilingual/,
  );
  expect(() => embedderFor(nobody, { model: 'a/b' })).toThrow('“a/b” is not installed');
});

it('keeps only the newest vectors', () => {
  const project = Project.write(scratch.newProject(), true);
  project.vectorCache.add(
    [1, 2, 3].map((n) => ({ key: Uint8Array.of(n), vector: Int8Array.of(-n) })),
    2,
  );
  expect([1, 2, 3].map((n) => project.vectorCache.get(Uint8Array.of(n))?.[0])).toEqual([undefined, -2, -3]);
  project.close();
});

describe.skipIf(lacksTestModel())('embedding', () => {
  let local: Embedder;
  beforeAll(async () => {
    vi.stubEnv('HEADWORD_MODELS', TEST_MODELS);
    local = await testEmbedder();
  });

  it('brings synonyms together, and gives a blank text zeros', async () => {
    const vectors = await local.embed(TEXTS);
    const cosine = (a: number, b: number) => dot(vectorAt(vectors, a), vectorAt(vectors, b));
    expect(cosine(0, 1)).toBeGreaterThan(0.8);
    expect(cosine(0, 2)).toBeLessThan(0.3);
    expect(cosine(6, 2)).toBeGreaterThan(cosine(6, 3));
    expect([cosine(1, 5), cosine(6, 6), cosine(4, 4)].map((each) => each.toFixed(4))).toEqual([
      '1.0000',
      '1.0000',
      '0.0000',
    ]);
  });

  it('gives all but the same vectors in WebAssembly', async () => {
    vi.stubEnv('HEADWORD_RUNTIME', 'webassembly');
    const portable = await inPool(scratch.newProject(), 1, (embedder) => embedder.embed(TEXTS.slice(0, 4)));
    vi.stubEnv('HEADWORD_RUNTIME', undefined);
    const native = await local.embed(TEXTS.slice(0, 4));
    for (let i = 0; i < 4; i++)
      expect(dot(vectorAt(portable, i), vectorAt(native, i))).toBeGreaterThan(0.9999);
  });

  it('uses a model only for a language that it knows', () => {
    expect(embedderFor(nobody, { language: 'en-GB' })?.dimensions).toBe(384);
    expect(embedderFor(nobody, { language: 'fi' })).toBeNull();
  });

  it('gives a text the same vector alone, in a batch, on more threads and from the cache', async () => {
    const alone = [];
    for (const text of TEXTS) alone.push(...(await local.embed([text])).values);
    const path = scratch.newProject();
    await inPool(path, 4, async (embedder, project) => {
      expect([...(await embedder.embed(TEXTS)).values]).toEqual(alone);
      await embedder.embed(['not worth keeping'], undefined, { keep: false });
      expect(project.vectorCache.size().vectors).toBe(6);
    });
    await inPool(path, 1, async (embedder, project) => {
      const add = vi.spyOn(project.vectorCache, 'add');
      expect([...(await embedder.embed(TEXTS)).values]).toEqual(alone);
      expect(add).not.toHaveBeenCalled();
    });
  });
});
