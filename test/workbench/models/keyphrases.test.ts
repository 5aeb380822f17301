import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { EXTRACTION_METHODS } from '../../../src/core/keyphrases/methods';
import type { Workbench } from '../../../src/workbench/workbench';
import { FARMING_TURTLE, farmingKeywords, farmingRecords } from '../../support/indexing-data';
import { scratchFolder } from '../../support/scratch';
import { open } from '../support';

const { folder, write, newProject, jsonLines } = scratchFolder();
const NEW = farmingKeywords(6, 2);
let here: Workbench;
let there: Workbench;

const add = (workbench: Workbench, corpus: string, records: object[]) =>
  workbench.call('corpora.import', { paths: [jsonLines(records)], corpus });
const train = (corpus: string, name: string, method = 'kea') =>
  here.call('models.train', { name, method, sets: [{ corpus }] });
const extract = async (workbench: Workbench, model: number) =>
  (await workbench.call('extraction.run', { set: { corpus: 'new' }, using: { model } })).documents.map(
    ({ keywords }) => keywords,
  );

beforeAll(async () => {
  [here, there] = [open(newProject()), open(newProject())];
  await add(here, 'farms', [...farmingKeywords(40), { id: 'bare', text: 'A note.', language: 'en' }]);
  await add(here, 'new', NEW);
  // The same texts, with other keywords and other numbers for their words.
  await add(there, 'other', [{ text: 'Zebras graze where the visitor stood.' }]);
  await add(
    there,
    'new',
    NEW.map((record) => ({ ...record, keywords: ['visitor'] })),
  );
});
afterAll(() => Promise.all([here.close(), there.close()]));

it.each(EXTRACTION_METHODS.filter(({ train }) => train).map(({ id }) => id))(
  '%s is stored with its training set and score, and finds the same in another project',
  async (method) => {
    const { model, warnings } = await train('farms', method, method);
    expect(model).toMatchObject({
      vocabulary: null,
      method,
      documents: 40,
      isUsable: true,
      heldOut: { k: 10 },
    });
    // One keyword among ten answers.
    expect(model.heldOut!.f1).toBeCloseTo(2 / 11, 1);
    expect(warnings[0]).toBe('Left out 1 of 41 documents, for having no keywords.');
    const { documents } = await here.call('models.trainingSet', { model: model.id });
    expect(documents[0]).toMatchObject({
      corpus: 'farms',
      id: 'farm-1-1',
      gold: farmingKeywords(1)[0].keywords,
    });

    const found = await extract(here, model.id);
    NEW.forEach(({ keywords }, i) => expect(found[i].map(({ term }) => term)).toContain(keywords[0]));
    const path = join(folder, `${method}.hwmodel`);
    await here.call('models.export', { model: model.id, path });
    expect(await extract(there, (await there.call('models.import', { path })).model.id)).toEqual(found);
  },
);

it.each([
  ['no keywords', farmingRecords(9), /No document has keywords.*give their vocabulary/],
  [
    'too few',
    [...farmingKeywords(4), { text: 'Peat.', keywords: ['–'] }],
    /Too few documents have keywords: 4 of 5/,
  ],
  ['categories', farmingKeywords(9).map((one) => ({ ...one, keywords: ['cs.CL'] })), /hardly ever.*“cs\.CL”/],
])('explains %s, and keeps the earlier model', async (corpus, records, explanation) => {
  const { model } = await train('farms', 'kept');
  await add(here, corpus, records);
  expect((await here.call('models.preview', { sets: [{ corpus }] })).problem).toMatch(explanation);
  await expect(train(corpus, 'kept')).rejects.toThrow(explanation);
  expect(await here.call('models.list', {})).toContainEqual(model);
});

it('trains on the fewest documents, warns where most keywords are not in the text, and retrains', async () => {
  await add(
    here,
    'five',
    farmingKeywords(5).map((one) => ({ ...one, keywords: [...one.keywords, 'land', 'policy', 'Wales'] })),
  );
  const { model, warnings } = await train('five', 'five', 'maui');
  expect(warnings.join(' ')).toMatch(/only 5 .*Only about 25% of the keywords/);
  const again = await here.call('models.retrain', { model: model.id, sets: [{ corpus: 'new' }] });
  expect(again.model).toMatchObject({ id: model.id, method: 'maui', vocabulary: null, documents: 11 });
});

it('keeps models of subjects and of keyphrases apart', async () => {
  await add(here, 'indexed', farmingRecords(10));
  const imported = await here.call('vocabulary.import', {
    path: write('farming.ttl', FARMING_TURTLE),
    name: 'farming',
  });
  const vocabulary = imported.vocabulary.id;
  const subjects = { vocabulary, method: 'kea', sets: [{ corpus: 'indexed' }] };
  const { model } = await here.call('models.train', { ...subjects, name: 'subjects' });
  const phrases = (await train('farms', 'phrases')).model.id;
  await expect(train('farms', 'Subjects')).rejects.toThrow(/is a model of subjects/);
  await expect(here.call('models.train', { ...subjects, name: 'phrases' })).rejects.toThrow(
    /is a model of keyphrases/,
  );
  await expect(extract(here, model.id)).rejects.toThrow(/suggests subjects/);
  await expect(
    here.call('indexing.suggest', { set: { corpus: 'new' }, vocabulary, model: phrases }),
  ).rejects.toThrow(/not trained for that vocabulary/);
});

it('tells which corpora have keywords or subjects to learn from', async () => {
  const workbench = open(newProject());
  await add(workbench, 'a', [...farmingKeywords(3), { id: 'bare', text: 'A note.', language: 'en' }]);
  await add(workbench, 'b', farmingRecords(2));
  const [a, b] = await workbench.call('corpora.list', {});
  expect(await workbench.call('models.described', {})).toEqual({
    [a.id]: { keywords: 0.75, subjects: 0 },
    [b.id]: { keywords: 0, subjects: 1 },
  });
  await workbench.close();
});
