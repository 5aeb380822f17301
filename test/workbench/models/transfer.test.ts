import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { packModel, readModelFile } from '../../../src/workbench/models/model-file';
import { FARMING_TURTLE, farmingRecords } from '../../support/indexing-data';
import { farm, TRAINED } from './farm';

const here = farm();
const there = farm();
const path = join(here.folder, 'farming.hwmodel');
let farming: Awaited<ReturnType<typeof here.addVocabulary>>;
let other: number;

beforeAll(async () => {
  await here.addCorpus('train', farmingRecords(40));
  farming = await here.addVocabulary();
  // So that words, concepts and vocabularies have other numbers there.
  await there.addCorpus('walks', [{ id: 'w', text: 'Zebras walk beside the timber.', language: 'en' }]);
  other = (await there.addVocabulary(FARMING_TURTLE.replaceAll('example.org', 'example.com'))).vocabulary;
  await there.addVocabulary();
  for (const project of [here, there]) await project.addCorpus('new', farmingRecords(8, 2));
});

async function exported(method: string) {
  const { model } = await farming.train('train', method);
  await here.call('models.export', { model: model.id, path });
  return model;
}

it.each(TRAINED)('%s suggests the same in another project', async (method) => {
  const model = await exported(method);
  const imported = await there.call('models.import', { path });
  expect(imported).toMatchObject({ model: { name: model.name, heldOut: model.heldOut }, warnings: [] });
  const ours = await here.suggest(model, 'new');
  const theirs = await there.suggest(imported.model, 'new');
  expect(theirs.documents.map(({ subjects }) => subjects)).toEqual(
    ours.documents.map(({ subjects }) => subjects),
  );
  expect(theirs.notes).toEqual([]);
});

describe('importing', () => {
  beforeAll(() => exported('kea'));

  it('replaces no model, and does not retrain without the model’s documents', async () => {
    const first = (await there.call('models.import', { path })).model;
    expect((await there.call('models.import', { path })).model.name).toBe(`${first.name} (2)`);
    await expect(there.call('models.import', { path, name: first.name })).rejects.toThrow('already has');
    await expect(there.call('models.retrain', { model: first.id })).rejects.toThrow(
      'cannot be retrained here',
    );
  });

  it('names what is wrong with a file, and stores nothing', async () => {
    const before = await there.call('models.list', {});
    const bytes = readFileSync(path);
    const file = await readModelFile(path);
    const described = (change: object) =>
      packModel({ ...file, description: { ...file.description, ...change } });
    const cases: [Uint8Array | string, string][] = [
      ['', 'not a Headword model'],
      [FARMING_TURTLE, 'not a Headword model'],
      [bytes.subarray(0, -20), 'damaged'],
      [bytes.map((byte, i) => (i === 300 ? byte ^ 1 : byte)), 'damaged'],
      [packModel({ ...file, learned: file.learned.subarray(9) }), 'damaged'],
      [packModel({ ...file, learned: new Uint8Array(100e6) }), 'the limit of 400 times its size'],
      ['Headword model 2\n', 'newer Headword'],
      [described({ version: 999 }), 'newer Headword'],
      [described({ method: 'unheard-of' }), 'no indexing method named'],
    ];
    for (const [content, message] of cases) {
      const bad = there.write('bad.hwmodel', Buffer.from(content));
      await expect(there.call('models.import', { path: bad })).rejects.toThrow(message);
    }
    const large = there.write('large.hwmodel', 'Headword model 1\n');
    truncateSync(large, 3e9);
    await expect(there.call('models.import', { path: large })).rejects.toThrow('the limit of 1 GB');
    await expect(there.call('models.import', { path: there.folder })).rejects.toThrow('could not be read');
    await expect(there.call('models.import', { path, vocabulary: other })).rejects.toThrow(
      'lacks the model’s concepts',
    );
    expect(await there.call('models.list', {})).toEqual(before);
  });

  it('says how another edition of the vocabulary differs', async () => {
    const { vocabulary } = await there.addVocabulary(FARMING_TURTLE.replace('"Timber"', '"Lumber"'));
    const { warnings } = await there.call('models.import', { path, vocabulary });
    expect(warnings).toEqual([expect.stringContaining('1 concept relabelled')]);
  });
});

it('does not export over the project', async () => {
  const { id } = await exported('kea');
  await expect(here.call('models.export', { model: id, path: here.path })).rejects.toMatchObject({
    kind: 'input',
  });
});
