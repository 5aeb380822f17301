import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import type { Suggesting } from '../../src/contract/indexing';
import { FARMING_TURTLE, farmingRecords, uriOf } from '../support/indexing-data';
import { scratchFolder } from '../support/scratch';
import { open } from './support';

const { write, newProject, jsonLines } = scratchFolder();
const path = newProject();
let workbench = open(path, 1);
afterAll(() => workbench.close());

const PLACES = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
<x:wales> a skos:Concept ; skos:prefLabel "Wales"@en ; skos:altLabel "Cymru"@en .`;
const APIARY = {
  id: 'apiary',
  title: 'Apiculture in Wales',
  text: 'Honey is taken after swarming. The honey is sold with cheese.',
  language: 'en',
};
const unindexed = (count: number) => farmingRecords(count, 2).map((record) => ({ ...record, subjects: [] }));

let made = 0;
const importVocabulary = async (turtle: string) =>
  (await workbench.call('vocabulary.import', { name: `Terms ${made++}`, path: write('terms.ttl', turtle) }))
    .vocabulary.id;

async function importCorpus(records: object[]) {
  const corpus = `Corpus ${made++}`;
  await workbench.call('corpora.import', { paths: [jsonLines(records)], corpus });
  return { corpus };
}

async function deskFor(set: { corpus: string }, vocabularies: Suggesting[], onlyUnindexed = false) {
  const plan = { name: `Batch ${made++}`, set, vocabularies, onlyUnindexed };
  const { id: batch } = await workbench.call('batches.create', plan);
  await workbench.call('batches.suggest', { batch });
  const documents = [...(await workbench.call('review.open', { batch })).queue.numbers];
  const [{ vocabulary }] = vocabularies;
  const at = (i = 0) => ({ batch, document: documents[i], vocabulary });
  const sheet = (i = 0) => workbench.call('review.sheet', at(i));
  const rows = async (i = 0) => (await sheet(i)).groups.flatMap((group) => group.rows);
  return {
    ...{ batch, set, vocabulary, documents, at, sheet, rows },
    row: async (label: string, i = 0) => (await rows(i)).find((row) => row.label === label),
    states: async (i = 0) => Object.fromEntries((await rows(i)).map(({ label, state }) => [label, state])),
    decide: (accept: string | null, reject: string | null, i = 0) =>
      workbench.call('review.decide', {
        ...at(i),
        accept: accept ? uriOf(accept) : undefined,
        reject: reject ? uriOf(reject) : undefined,
      }),
    undo: () => workbench.call('review.undo', { batch }),
    redo: () => workbench.call('review.redo', { batch }),
  };
}

const start = async (records: object[] = [APIARY, ...unindexed(2)]) =>
  deskFor(await importCorpus(records), [{ vocabulary: await importVocabulary(FARMING_TURTLE), model: null }]);

describe('the sheet', () => {
  it('gives each suggestion its evidence, scope note, place and maker', async () => {
    const desk = await start();
    const honey = (await desk.row('Honey'))!;
    expect(honey).toMatchObject({ state: 'suggested', suggestedBy: 'label matching', path: ['Beekeeping'] });
    expect(honey.evidence.map(({ start, end }) => APIARY.text.slice(start, end))).toEqual(['Honey', 'honey']);
    const beekeeping = (await desk.row('Beekeeping'))!;
    expect(beekeeping.evidence).toMatchObject([{ part: 'title', start: 0, end: 'Apiculture'.length }]);
    expect(beekeeping.scopeNote).toBe('Keeping honey bees.');
    expect(beekeeping.narrower.map(({ label }) => label)).toEqual(['Honey', 'Pollination', 'Swarming']);
  });

  it('has a group for each vocabulary, and searches them all', async () => {
    const ids = [await importVocabulary(FARMING_TURTLE), await importVocabulary(PLACES)];
    const set = await importCorpus([{ ...APIARY, subjects: ['Cymru', 'Timber', 'Knitting'] }]);
    const desk = await deskFor(
      set,
      ids.map((vocabulary) => ({ vocabulary, model: null })),
    );
    const { groups, unresolved } = await desk.sheet();
    expect(groups.map(({ rows }) => `${rows[0].label} ${rows[0].state}`)).toEqual([
      'Timber catalogued',
      'Wales catalogued',
    ]);
    expect(unresolved).toEqual(['Knitting']);
    const options = await workbench.call('review.options', { ...desk.at(), purpose: 'add', text: 'cymru' });
    expect(options).toMatchObject([{ vocabulary: ids[1], label: 'Wales' }]);
  });

  it('drops an excluded suggestion, which a person can still find and add', async () => {
    const desk = await start();
    const { vocabulary } = desk;
    await workbench.call('exclusions.add', {
      vocabulary,
      language: 'en',
      by: 'concept',
      uri: uriOf('Cheese'),
    });
    expect(await desk.row('Cheese')).toBeUndefined();
    const options = await workbench.call('review.options', { ...desk.at(), purpose: 'add', text: 'cheese' });
    expect(options).toMatchObject([{ label: 'Cheese', note: expect.stringContaining('excluded') }]);
    expect(await desk.decide('Cheese', null)).toBe('Add “Cheese”');
  });

  it('explains a vocabulary in another language', async () => {
    const desk = await start([{ id: 'miel', text: 'Le miel est récolté en été.', language: 'fr' }]);
    expect((await workbench.call('review.open', desk)).notes.join()).toMatch(/French.*English/);
  });
});

describe('decisions', () => {
  it('record who made them and when, and what had suggested them', async () => {
    const desk = await start();
    const before = new Date().toISOString();
    await workbench.call('review.sign', { name: 'First indexer' });
    expect(await desk.decide('Honey', null)).toBe('Accept “Honey”');
    expect(await desk.decide('Honey', null)).toBeNull();
    await workbench.call('review.sign', { name: 'Second indexer' });
    expect(await desk.decide('Dairy farming', 'Cheese')).toBe('Swap “Cheese” for “Dairy farming”');

    const decided = (await desk.rows()).filter(({ decidedBy }) => decidedBy);
    expect(decided.map((row) => [row.label, row.state, row.decidedBy, row.suggestedBy])).toEqual([
      ['Honey', 'accepted', 'First indexer', 'label matching'],
      ['Cheese', 'rejected', 'Second indexer', 'label matching'],
      ['Dairy farming', 'added', 'Second indexer', null],
    ]);
    for (const { at } of decided) expect(at! >= before).toBe(true);
  });

  it('refuse what is no concept, and a document from outside the batch', async () => {
    const desk = await start();
    await expect(desk.decide('Knitting', null)).rejects.toThrow('not a current concept');
    await expect(desk.decide(null, 'Knitting')).rejects.toThrow('cannot be rejected');
    await expect(workbench.call('review.finish', { ...desk.at(), document: -1 })).rejects.toThrow(
      'no longer in the batch',
    );
  });

  it('are undone and redone exactly, in any sequence', async () => {
    const desk = await start();
    const all = async () => [(await desk.sheet(0)).isReviewed, await desk.rows(0), await desk.rows(1)];
    const suggested = fc.constantFrom('Honey', 'Cheese', 'Swarming');
    const step = fc.oneof(
      fc.tuple(suggested, fc.nat(1)).map((drawn) => () => desk.decide(drawn[0], null, drawn[1])),
      suggested.map((label) => () => desk.decide(null, label)),
      suggested.map((label) => () => desk.decide('Timber', label)),
      fc.constant(() => workbench.call('review.finish', desk.at())),
      fc.constant(() => workbench.call('review.acceptAbove', { batch: desk.batch, threshold: 0 })),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
        const seen = [await all()];
        for (const take of steps) if (await take()) seen.push(await all());
        for (const [replay, expected] of [
          [desk.undo, seen.toReversed()],
          [desk.redo, seen],
          [desk.undo, seen.toReversed()],
        ] as const)
          for (const state of expected.slice(1)) {
            await replay();
            expect(await all()).toEqual(state);
          }
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it('outlast closing the project, with the place and the history', async () => {
    const desk = await start();
    await workbench.call('review.finish', desk.at());
    await workbench.call('review.visit', desk.at(1));
    await desk.decide('Honey', null, 1);
    await workbench.close();
    workbench = open(path, 1);
    expect(await workbench.call('review.open', desk)).toMatchObject({
      current: desk.documents[1],
      summary: { documents: 3, reviewed: 1, waiting: 0 },
    });
    expect((await desk.states(1)).Honey).toBe('added');
    expect(await desk.undo()).toMatchObject({ focus: { document: desk.documents[1], uri: uriOf('Honey') } });
  });

  it('are not undone once another batch has changed them, and outlast their own batch', async () => {
    const first = await start();
    const second = await deskFor(first.set, [{ vocabulary: first.vocabulary, model: null }]);
    await first.decide('Honey', null);
    await second.decide(null, 'Honey');
    expect((await first.undo())?.note).toMatch('left as it is');
    await workbench.call('batches.delete', second);
    expect(await first.states()).toMatchObject({ Honey: 'rejected', Cheese: 'suggested' });
  });

  it('follow a merge, and can then be reversed', async () => {
    const desk = await start();
    await desk.decide('Honey', null);
    const edits = [{ type: 'merge' as const, concepts: [uriOf('Honey')], into: uriOf('Pollination') }];
    await workbench.call('vocabulary.edit', { vocabulary: desk.vocabulary, language: 'en', edits });
    expect((await desk.states()).Pollination).toBe('accepted');
    await desk.decide(null, 'Pollination');
    expect((await desk.states()).Pollination).toBe('rejected');
  });
});

describe('a proposal', () => {
  it('becomes a candidate that says where it came from, and is undone with its assignment', async () => {
    const desk = await start();
    const { vocabulary } = desk;
    const { uri } = await workbench.call('review.propose', { ...desk.at(), label: 'Farm shops' });
    expect(await desk.row('Farm shops')).toMatchObject({ uri, state: 'added', status: 'candidate' });
    const detail = await workbench.call('vocabulary.read', { vocabulary, language: 'en', uri });
    expect(detail?.notes[0].text).toMatch('while indexing “Apiculture in Wales” (apiary)');

    const search = () => workbench.call('review.options', { ...desk.at(), purpose: 'add', text: 'farm sh' });
    await desk.undo();
    expect([await desk.row('Farm shops'), await search()]).toEqual([undefined, []]);
    await desk.redo();
    expect([await desk.row('Farm shops'), ...(await search())]).toMatchObject([{ uri }, { uri }]);
  });

  it('leads to the concept that has that label already', async () => {
    const desk = await start();
    const at = desk.at();
    const options = await workbench.call('review.options', { ...at, purpose: 'propose', text: 'apiculture' });
    expect(options).toMatchObject([{ uri: uriOf('Beekeeping') }]);
    await expect(workbench.call('review.propose', { ...at, label: 'apiculture' })).rejects.toThrow(
      'as “Beekeeping”',
    );
  });

  it('takes no later edit of the vocabulary with it when undone', async () => {
    const desk = await start();
    await workbench.call('review.propose', { ...desk.at(), label: 'Farm shops' });
    const edits = [{ type: 'create' as const, name: { text: 'Mead', language: 'en' } }];
    await workbench.call('vocabulary.edit', { vocabulary: desk.vocabulary, language: 'en', edits });
    expect((await desk.undo())?.note).toMatch('The candidate stays');
    expect(
      await workbench.call('review.options', { ...desk.at(), purpose: 'add', text: 'mead' }),
    ).toHaveLength(1);
  });
});

describe('accepting in bulk', () => {
  it('takes what it counted, and leaves decisions and reviewed documents alone', async () => {
    const desk = await start();
    await desk.decide(null, 'Honey');
    await workbench.call('review.finish', desk.at(1));
    const before = [await desk.rows(0), await desk.rows(1), await desk.rows(2)];
    const open = [...before[0], ...before[2]].filter(({ state }) => state === 'suggested');
    const { counts, isCalibrated } = await workbench.call('review.confidence', desk);
    const { threshold, suggestions } = counts.find((each) => each.suggestions < open.length)!;
    expect([isCalibrated, suggestions > 0]).toEqual([false, true]);

    await workbench.call('review.acceptAbove', { batch: desk.batch, threshold });
    const after = [await desk.rows(0), await desk.rows(1), await desk.rows(2)];
    const taken = after.flat().filter(({ inBulk }) => inBulk);
    expect(taken.map(({ uri }) => uri)).toEqual(
      open.filter((row) => row.score! >= threshold).map((row) => row.uri),
    );
    expect(taken).toHaveLength(suggestions);
    expect([(await desk.states()).Honey, after[1]]).toEqual(['rejected', before[1]]);
  });
});

describe('the record of a threshold', () => {
  it('counts what was passed over as wrong, and nothing that was accepted unseen', async () => {
    const desk = await start();
    await desk.decide('Honey', null);
    await desk.decide(null, 'Cheese');
    await desk.decide('Timber', null);
    const lowest = async () => (await workbench.call('review.confidence', desk)).counts[0];
    expect(await lowest()).toMatchObject({ judged: 2, accepted: 1 });
    await workbench.call('review.finish', desk.at());
    await workbench.call('review.acceptAbove', { batch: desk.batch, threshold: 0 });
    expect(await lowest()).toMatchObject({ judged: 4, accepted: 1, suggestions: 0 });
  });
});

describe('batches', () => {
  it('can leave out documents that have subjects', async () => {
    const vocabularies = [{ vocabulary: await importVocabulary(FARMING_TURTLE), model: null }];
    const desk = await deskFor(await importCorpus([...farmingRecords(3), APIARY]), vocabularies, true);
    expect(desk.documents).toHaveLength(1);
    await workbench.call('review.finish', desk.at());
    await expect(deskFor(desk.set, vocabularies, true)).rejects.toThrow('would be empty');
  });

  it('are suggested for from the document at the desk, and then from their start', async () => {
    const vocabularies = [{ vocabulary: await importVocabulary(FARMING_TURTLE), model: null }];
    const plan = { name: 'Round', set: await importCorpus(unindexed(6)), vocabularies };
    const { id: batch } = await workbench.call('batches.create', plan);
    const queue = async () => (await workbench.call('review.open', { batch })).queue;
    await workbench.call('review.visit', { batch, document: (await queue()).numbers[4] });
    const done: (string | undefined)[] = [];
    await workbench.call('batches.suggest', { batch }, { onProgress: ({ detail }) => done.push(detail) });
    expect(done).toContain('2 of 6 documents');
    expect([...(await queue()).waiting]).toEqual([0, 0, 0, 0, 0, 0]);
  });

  it('suggest again for a document that was edited, and keep its decisions', async () => {
    const desk = await start();
    await desk.decide('Beekeeping', null);
    const edit = { kind: 'title' as const, title: 'Timber in Wales' };
    await workbench.call('documents.edit', { set: desk.set, numbers: [desk.documents[0]], edit });
    expect((await desk.sheet()).isWaiting).toBe(true);
    await workbench.call('batches.suggest', desk);
    expect(await desk.states()).toMatchObject({ Beekeeping: 'accepted', Timber: 'suggested' });
  });
});

it('suggests for a set in parts as it does for all at once', async () => {
  const input = { vocabulary: await importVocabulary(FARMING_TURTLE), set: await importCorpus(unindexed(5)) };
  const whole = await workbench.call('indexing.suggest', input);
  const first = await workbench.call('indexing.suggest', { ...input, limit: 3 });
  const rest = await workbench.call('indexing.suggest', { ...input, limit: 2, after: first.more! });
  expect([...first.documents, ...rest.documents]).toEqual(whole.documents);
  expect([first.documents.length, rest.more, whole.more]).toEqual([3, null, null]);
});

describe('retraining', () => {
  it('learns from accepts and rejects, and overwrites none', async () => {
    const records = farmingRecords(24, 2);
    const desk = await start(unindexed(24));
    for (const [i, { subjects }] of records.slice(0, 20).entries()) {
      for (const accept of subjects) await workbench.call('review.decide', { ...desk.at(i), accept });
      await desk.decide(null, 'Research', i);
      await workbench.call('review.finish', desk.at(i));
    }
    // Against all that the model will have learned.
    await desk.decide('Research', null, 20);
    const decided = async () =>
      (await Promise.all(desk.documents.map((_, i) => desk.rows(i)))).flat().filter((row) => row.decidedBy);
    const before = await decided();
    expect((await desk.rows(23)).slice(0, 2).map(({ label }) => label)).toContain('Research');

    const [{ model }] = await workbench.call('batches.retrain', desk);
    expect(model).toMatchObject({ documents: 21 });
    await workbench.call('batches.suggest', desk);
    expect(await decided()).toEqual(before);
    const best = (await desk.rows(23)).slice(0, 2);
    expect(best.map(({ uri }) => uri).sort()).toEqual(records[23].subjects.toSorted());
    expect((await desk.sheet()).groups[0].model?.isCalibrated).toBe(false);
    expect(best[0].suggestedBy).toBe(`model ${model!.name}`);
  });

  it('explains that there is too little to learn from, and changes nothing', async () => {
    const desk = await start();
    await desk.decide('Honey', null);
    const before = await desk.sheet();
    expect(await workbench.call('batches.retrain', desk)).toMatchObject([
      { model: null, notes: [expect.stringMatching(/at least/)] },
    ]);
    expect(await desk.sheet()).toEqual(before);
  });

  it('adds the batch to what its model learned from', async () => {
    const vocabulary = await importVocabulary(FARMING_TURTLE);
    const sets = [await importCorpus(farmingRecords(12))];
    const { model } = await workbench.call('models.train', {
      name: 'Farms',
      vocabulary,
      sets,
      method: 'maui',
    });
    const desk = await deskFor(await importCorpus([APIARY]), [{ vocabulary, model: model.id }]);
    await desk.decide('Honey', 'Cheese');
    expect(await workbench.call('batches.retrain', desk)).toMatchObject([
      { model: { name: 'Farms', documents: 13 } },
    ]);
  });
});
