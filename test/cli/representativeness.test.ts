import { expect, test, vi } from 'vitest';
import { lacksTestModel, TEST_MODELS } from '../support/neural-model';
import { scratchFolder } from '../support/scratch';
import { commandIn } from './headword';

const { folder, write, jsonLines } = scratchFolder();
const headword = commandIn(folder);
const documents = jsonLines([1, 2, 3].map((id) => ({ id, text: 'The doctors were in the hospitals.' })));
const select = () =>
  headword(
    'select',
    documents,
    '--language',
    'en',
    '--reference-list',
    write('known.txt', 'Doctors\nHospitals\n'),
  );

test('without a model, select says what representativeness needs and still gives its list', async () => {
  const { code, out, err } = await select();
  expect(code).toBe(0);
  expect(out).toContain('doctors');
  expect(err).toContain('Representativeness needs an embedding model');
});

test.skipIf(lacksTestModel())(
  'keywords that are the reference terms represent them fully',
  async () => {
    vi.stubEnv('HEADWORD_MODELS', TEST_MODELS);
    const { err } = await select().finally(() => vi.unstubAllEnvs());
    expect(err).toMatch(/Representativeness: (1\.000|0\.999)\d \(2 reference terms/);
  },
  60_000,
);
