import { beforeAll, describe, expect, it } from 'vitest';
import type { DocumentSuggestions } from '../../../src/contract/indexing';
import { FARMING_TURTLE, farmingRecords, uriOf } from '../../support/indexing-data';
import { farm, TRAINED } from './farm';

const { call, addCorpus, addVocabulary, suggest, write, folder } = farm();
const TRAINING = farmingRecords(60);
const NEW = farmingRecords(8, 2);
const urisOf = ({ subjects }: DocumentSuggestions) => subjects.map(({ uri }) => uri);
const labelOf = (uri: string) => uri.split('/').at(-1)!.replaceAll('-', ' ');

beforeAll(async () => {
  await addCorpus('train', TRAINING);
  await addCorpus('new', NEW);
  await addCorpus('mead', [
    { id: 'm', title: 'Mead', text: 'Mead is made of honey. Mead keeps.', language: 'en' },
  ]);
  await addCorpus('few', farmingRecords(3, 3));
  await addCorpus(
    'foreign',
    TRAINING.map((one) => ({ ...one, subjects: ['https://example.com/other/1'] })),
  );
  await addCorpus(
    'researched',
    TRAINING.map((one) => ({ ...one, subjects: [...one.subjects, 'Research'] })),
  );
  for (const { id, title, text, subjects } of TRAINING) {
    write(`kea/${id}.txt`, `${title}\n\n${text}`);
    write(
      `kea/${id}.key`,
      `\uFEFF${subjects.map(labelOf).join('\r\n').replace('beekeeping', 'Apiculture')}\r\n`,
    );
  }
  await call('corpora.import', { paths: [`${folder}/kea`], corpus: 'kea', language: 'en' });
});

describe.each(TRAINED)('training %s', (method) => {
  it('keeps the training set, the settings and a held-out score', async () => {
    const { model, warnings } = await (await addVocabulary()).train('train', method);
    expect(warnings).toEqual([]);
    expect(await call('models.list', {})).toContainEqual(model);
    expect(model).toMatchObject({ method, documents: 60, sets: [{ corpus: 'train' }], isUsable: true });
    expect(model.heldOut!.f1).toBeGreaterThan(0.25);
    const { documents } = await suggest(model, 'new');
    documents.forEach((document, i) => expect(urisOf(document).slice(0, 2)).toContain(NEW[i].subjects[0]));
  });

  it('reads .key files with a byte-order mark and an alternative label', async () => {
    const { model } = await (await addVocabulary()).train('kea', method);
    const { documents, unresolved } = await call('models.trainingSet', { model: model.id });
    expect(unresolved).toEqual([]);
    expect(Object.fromEntries(documents.map(({ id, gold }) => [id, gold]))).toEqual(
      Object.fromEntries(TRAINING.map(({ id, subjects }) => [id, subjects])),
    );
  });

  it('explains gold that matches nothing, and too little of it, and keeps the earlier model', async () => {
    const { train } = await addVocabulary();
    const { model } = await train('train', method);
    const before = await suggest(model, 'new');
    await expect(train('foreign', method, model.name)).rejects.toThrow(
      /nothing to learn.*another vocabulary’s URIs/,
    );
    await expect(train('few', method, model.name)).rejects.toThrow(/3 of 3, and training needs at least 5/);
    expect(await call('models.list', {})).toContainEqual(model);
    expect(await suggest(model, 'new')).toEqual(before);
  });

  it('can suggest a concept that is added later, and keeps the others’ URIs', async () => {
    const { train, edit, vocabulary } = await addVocabulary();
    const { model } = await train('train', method);
    const before = await suggest(model, 'new');
    const { created } = await edit({ type: 'create', name: { text: 'Mead', language: 'en' } });
    const after = await suggest(model, 'new');
    expect(after.documents.map(urisOf)).toEqual(before.documents.map(urisOf));
    expect(after.notes).toEqual([expect.stringContaining('1 concept added')]);
    // The classifier knows a concept only from its examples.
    if (method !== 'classifier')
      expect(urisOf((await suggest(model, 'mead')).documents[0])).toContain(created[0]);
    expect((await call('models.changes', {}))[model.id]).toBe('1 concept added');
    await call('vocabulary.undo', { vocabulary });
    expect(await call('models.changes', {})).not.toHaveProperty(String(model.id));
  });

  it('never suggests a blocked concept, whether it was blocked before training or after', async () => {
    const { train, vocabulary, language } = await addVocabulary();
    const earlier = await train('researched', method);
    const all = async ({ model }: typeof earlier) => (await suggest(model, 'new')).documents.flatMap(urisOf);
    expect(await all(earlier)).toContain(uriOf('Research'));
    await call('exclusions.add', { vocabulary, language, by: 'concept', uri: uriOf('Research') });
    const later = await train('researched', method);
    expect(later.warnings).toEqual([expect.stringMatching(/excluded.*Research/)]);
    expect([...(await all(earlier)), ...(await all(later))]).not.toContain(uriOf('Research'));
  });

  it('suggests the concept that a learned one was merged into', async () => {
    const { train, edit } = await addVocabulary();
    const { model } = await train('train', method);
    const [merged] = NEW[0].subjects;
    await edit({ type: 'merge', concepts: [merged], into: uriOf('Timber') });
    const { documents, notes } = await suggest(model, 'new');
    expect(urisOf(documents[0]).slice(0, 3)).toContain(uriOf('Timber'));
    expect(documents.flatMap(urisOf)).not.toContain(merged);
    expect(notes[0]).toContain('1 concept merged and 1 relabelled');
  });

  it('explains a vocabulary in another language', async () => {
    const training = (await addVocabulary(FARMING_TURTLE.replaceAll('@en', '@fi'))).train('train', method);
    const explanation = /documents are in English, but .* labels in Finnish/;
    if (method === 'classifier') expect((await training).warnings[0]).toMatch(explanation);
    else await expect(training).rejects.toThrow(explanation);
  });

  it('gives pasted text the suggestions of the same text in a corpus', async () => {
    const { model } = await (await addVocabulary()).train('train', method);
    const { text } = NEW[0];
    await addCorpus(`untitled ${method}`, [{ id: 'u', text, language: 'en' }]);
    const { subjects } = await call('indexing.try', { vocabulary: model.vocabulary, model: model.id, text });
    expect(subjects.length).toBeGreaterThan(1);
    expect(subjects).toEqual((await suggest(model, `untitled ${method}`)).documents[0].subjects.slice(0, 10));
  });
});

describe('gold as people write it', () => {
  const MORE = `
    <${uriOf('Bird')}> a skos:Concept ; skos:prefLabel "Cranes (birds)"@en .
    <${uriOf('Hoist')}> a skos:Concept ; skos:prefLabel "Cranes (machines)"@en .
    <${uriOf('Drained')}> a skos:Concept ; skos:prefLabel "Wetlands--Drainage"@en, "Marais asséchés"@fr ; skos:notation "W.7" .`;
  const WRITTEN = {
    [`<${uriOf('Honey')}>`]: 'Honey',
    [`${uriOf('Fens').replace('https', 'http')}/`]: 'Fens',
    'RAISED  BOGS': 'Raised bogs',
    'raised bog': 'Raised bogs',
    apiculture: 'Beekeeping',
    '\uFEFFTimber': 'Timber',
    'Dairy farming.': 'Dairy farming',
    'Forestry -- Ireland -- History.': 'Forestry',
    'Wetlands -- Drainage -- Ireland': 'Drained',
    ['Marais asséchés'.normalize('NFD')]: 'Drained',
    'W.7': 'Drained',
    'Cranes (birds)': 'Bird',
  };

  it('resolves, or is reported', async () => {
    const records = [...Object.keys(WRITTEN), 'Cranes', 'Walking -- Fens'].map((subject, i) => ({
      ...TRAINING[i],
      subjects: [subject],
    }));
    await addCorpus('written', records);
    const { model, warnings } = await (await addVocabulary(FARMING_TURTLE + MORE)).train('written', 'kea');
    const { documents, unresolved } = await call('models.trainingSet', { model: model.id });
    expect(documents.map(({ gold }) => gold[0])).toEqual(Object.values(WRITTEN).map(uriOf));
    expect(unresolved).toEqual([
      { subject: 'Cranes', documents: 1, reason: 'ambiguous' },
      { subject: 'Walking -- Fens', documents: 1, reason: 'unknown' },
    ]);
    expect(warnings.join(' ')).toMatch(/ambiguous.*Cranes.*Walking.*Left out 2 of 14.*only 12 indexed/);
  });

  it('points out subjects that were imported as keywords', async () => {
    await addCorpus(
      'keyed',
      TRAINING.map(({ subjects, ...rest }) => ({ ...rest, keywords: subjects.map(labelOf) })),
    );
    await expect((await addVocabulary()).train('keyed', 'kea')).rejects.toThrow('keywords name concepts');
  });
});

it('keeps the earlier model when training is cancelled', async () => {
  const { model } = await (await addVocabulary()).train('train', 'kea');
  const stop = new AbortController();
  const training = call('models.retrain', { model: model.id }, { signal: stop.signal });
  setImmediate(() => stop.abort());
  await expect(training).rejects.toMatchObject({ kind: 'cancelled' });
  expect(await call('models.list', {})).toContainEqual(model);
});

it('retrains in place on more documents, after its corpus is renamed', async () => {
  await addCorpus('first', farmingRecords(10, 4));
  const { model } = await (await addVocabulary()).train('first', 'kea');
  await call('corpora.describe', { corpus: 'first', name: 'second', description: '' });
  const again = await call('models.retrain', { model: model.id, sets: [{ corpus: 'new' }] });
  expect(again.model).toMatchObject({ id: model.id, name: model.name, documents: 18 });
});
