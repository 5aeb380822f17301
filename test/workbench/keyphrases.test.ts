import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { DocumentSet } from '../../src/contract/documents';
import type { LocatedPhrase } from '../../src/contract/keyphrases';
import { SAMPLE, scratchFolder } from '../support/scratch';
import { manyRecords, open, where, withWorkbench } from './support';

const scratch = scratchFolder();
const workbench = open(scratch.newProject());
const using = { method: 'tfidf', options: { pattern: 'noun-phrases' } };
const sample = { corpus: 'sample', where: [] };

const FLOOD = {
  id: 'flood',
  title: '🌊 Flood defences',
  text: 'The ﬂood defence held. Drip irri-\ngation saves water, says the annual report. Annual rainfall fell.',
  keywords: ['flood defence', 'climate policy', 'drip irrigation'],
};

let corpora = 0;
async function corpusOf(...records: object[]) {
  const corpus = `corpus ${corpora++}`;
  await workbench.call('corpora.import', { paths: [scratch.jsonLines(records)], corpus });
  const set = { corpus, where: [] };
  const { rows } = await workbench.call('keyphrases.documents', { set, offset: 0, limit: 1 });
  return { set, document: rows[0].number };
}

type Place = { set: DocumentSet; document: number };
const find = (place: Place) => workbench.call('keyphrases.find', { ...place, using: [using], k: 20 });
const read = ({ document }: Place) => workbench.call('documents.read', { number: document });
const correct = ({ document }: Place, phrase: string, verdict: 'accepted' | 'rejected' | 'open') =>
  workbench.call('keyphrases.correct', { document, phrase, verdict });
const results = (run: number, having?: number) =>
  workbench.call('keyphrases.results', { run, having, offset: 0, limit: 500 });
const terms = (phrases: { term: string }[]) => phrases.map(({ term }) => term.toLowerCase());
const quoted = (from: { title: string; text: string }, phrase?: LocatedPhrase) =>
  phrase?.highlights.map(({ part, start, end }) => from[part].slice(start, end));

beforeAll(() => workbench.call('corpora.import', { paths: [SAMPLE], corpus: 'sample' }));
afterAll(() => workbench.close());

describe('a document', () => {
  it('has its phrases and its own keywords located in the original text', async () => {
    const place = await corpusOf(FLOOD);
    const { lists, own } = await find(place);
    const content = await read(place);
    const found = lists[0].find(({ key }) => key === own[0].key);
    expect(quoted(content, found)).toEqual(['Flood defences', 'ﬂood defence']);
    expect(own.map((phrase) => quoted(content, phrase))).toEqual([
      ['Flood defences', 'ﬂood defence'],
      [],
      ['Drip irri-\ngation'],
    ]);
  });

  it('follows a change of title, even to words that the project knows, and its undoing', async () => {
    const place = await corpusOf(FLOOD);
    const before = await find(place);
    const edit = { kind: 'title', title: 'water' } as const;
    await workbench.call('documents.edit', { set: place.set, numbers: [place.document], edit });
    expect(quoted(await read(place), (await find(place)).own[0])).toEqual(['ﬂood defence']);
    await workbench.call('corpora.undo', {});
    expect(await find(place)).toEqual(before);
  });

  it('loses a blocked phrase in any inflection, and no other', async () => {
    const place = await corpusOf(FLOOD);
    const { id } = await workbench.call('keyphrases.run', { set: place.set, using });
    const everywhere = async () => [
      (await find(place)).lists[0],
      (await results(id)).rows[0].phrases,
      (await workbench.call('extraction.run', { set: place.set, using })).documents[0].keywords,
      (await workbench.call('keyphrases.try', { text: FLOOD.text, using })).phrases,
    ];
    await workbench.call('stopList.add', { terms: ['annual reports'] });
    for (const phrases of await everywhere()) {
      expect(terms(phrases)).toContain('annual rainfall');
      expect(terms(phrases)).not.toContain('annual report');
    }
    await workbench.call('corpora.undo', {});
    for (const phrases of await everywhere()) expect(terms(phrases)).toContain('annual report');
  });
});

describe('corrections', () => {
  it('become keywords, keep the imported ones, and are undone one by one', async () => {
    const place = await corpusOf(FLOOD);
    const before = await read(place);
    await Promise.all([
      correct(place, 'annual rainfall', 'accepted'),
      correct(place, 'Flood defences', 'rejected'),
      correct(place, ' water\n scarcity ', 'accepted'),
    ]);
    expect(await read(place)).toMatchObject({
      keywords: ['climate policy', 'drip irrigation', 'annual rainfall', 'water scarcity'],
      fields: { 'imported keywords': FLOOD.keywords, 'rejected keyphrases': 'flood defence' },
    });
    const standings = (await find(place)).own.map(({ standing }) => standing);
    expect(standings).toEqual(['imported', 'imported', 'accepted', 'accepted', 'rejected']);
    for (let step = 0; step < 3; step++) await workbench.call('corpora.undo', {});
    expect(await read(place)).toEqual(before);
  });

  it('can be taken back, to the imported spelling', async () => {
    const place = await corpusOf(FLOOD);
    await correct(place, 'Flood defences', 'rejected');
    await correct(place, 'water', 'accepted');
    for (const phrase of ['Flood defences', 'water']) await correct(place, phrase, 'open');
    expect((await read(place)).keywords.toSorted()).toEqual(FLOOD.keywords.toSorted());
  });

  it('never pass for imported keywords where there were none', async () => {
    const place = await corpusOf({ ...FLOOD, keywords: [] }, { id: 'other', text: 'Peat.' });
    for (const phrase of ['water', 'annual rainfall']) await correct(place, phrase, 'accepted');
    expect((await find(place)).own.map(({ standing }) => standing)).toEqual(['accepted', 'accepted']);
    const set = { ...place.set, where: where('keyphrases corrected', 'yes') };
    const { rows } = await workbench.call('keyphrases.documents', { set, offset: 0, limit: 9 });
    expect(rows).toMatchObject([{ number: place.document, isCorrected: true }]);
  });

  it('change nothing for a keyword that is there, or for what is no phrase', async () => {
    const place = await corpusOf(FLOOD);
    expect(await correct(place, 'Climate policies', 'accepted')).toMatchObject({ isChanged: false });
    await expect(correct(place, ' … ', 'accepted')).rejects.toThrow('needs a letter or a digit');
    expect((await read(place)).fields).toEqual({});
  });

  it('outlast a later run, and a second import of the file', async () => {
    const place = await corpusOf(FLOOD);
    await correct(place, 'annual report', 'rejected');
    await correct(place, 'water scarcity', 'accepted');
    await workbench.call('corpora.import', { paths: [scratch.jsonLines([FLOOD])], corpus: place.set.corpus });
    const { id } = await workbench.call('keyphrases.run', { set: place.set, using });
    const [{ phrases, keywords }] = (await results(id)).rows;
    expect(terms(phrases)).toContain('annual rainfall');
    expect(terms(phrases)).not.toContain('annual report');
    expect(keywords).toEqual([...FLOOD.keywords, 'water scarcity']);
  });
});

describe('a run', () => {
  it('gives what the command line gives, and counts the documents of each phrase', async () => {
    const { id } = await workbench.call('keyphrases.run', { set: sample, using, k: 5 });
    const { documents } = await workbench.call('extraction.run', { set: sample, using, k: 5 });
    const { rows } = await results(id);
    expect(rows.map(({ phrases }) => terms(phrases))).toEqual(
      documents.map(({ keywords }) => terms(keywords)),
    );
    const [first, second] = (await workbench.call('keyphrases.common', { run: id })).phrases;
    expect(first.documents).toBeGreaterThanOrEqual(Math.max(2, second.documents));
    expect((await results(id, first.key)).total).toBe(first.documents);
  });

  it('gives its commonest phrases to a selection', async () => {
    const { id: run } = await workbench.call('keyphrases.run', { set: sample, using });
    const { id } = await workbench.call('keyphrases.list', { run, most: 12 });
    expect((await workbench.call('keyphrases.list', { run, most: 12 })).id).toBe(id);
    const settings = { target: sample, candidates: { id }, sources: [], minDf: 1, k: 50 };
    const { keywords } = await workbench.call('selection.run', { ...settings, method: 'rf' });
    const { phrases } = await workbench.call('keyphrases.common', { run });
    expect(terms(keywords).sort()).toEqual(terms(phrases.slice(0, 12)).sort());
  });

  it('is kept, replaces its like, and leaves the earlier one when it is cancelled', async () => {
    const path = scratch.newProject();
    const input = { set: { corpus: 'many' }, using };
    const kept = await withWorkbench(path, async (own) => {
      await own.call('corpora.import', { paths: [scratch.jsonLines(manyRecords(600))], corpus: 'many' });
      await own.call('keyphrases.run', input);
      const run = await own.call('keyphrases.run', input);
      const stop = new AbortController();
      const job = { signal: stop.signal, onProgress: ({ detail = '' }) => detail && stop.abort() };
      await expect(own.call('keyphrases.run', input, job)).rejects.toMatchObject({ kind: 'cancelled' });
      await own.call('corpora.describe', { corpus: 'many', name: 'renamed', description: '' });
      return run;
    });
    await withWorkbench(path, async (own) => {
      expect(await own.call('keyphrases.runs', {})).toEqual([
        { ...kept, set: { corpus: 'renamed', where: [] } },
      ]);
      expect((await own.call('keyphrases.results', { run: kept.id, offset: 0, limit: 1 })).total).toBe(600);
    });
  });

  it('is exported without deleted documents, and with text that stays text', async () => {
    const { set, document } = await corpusOf(FLOOD, { id: '=1+1', title: '@peat', text: 'Peat.' });
    const { id: run } = await workbench.call('keyphrases.run', { set, using, k: 1 });
    await workbench.call('documents.delete', { set, numbers: [document] });
    const exported = async (name: string, rows: 'documents' | 'phrases') => {
      await workbench.call('keyphrases.export', { run, rows, path: join(scratch.folder, name) });
      return readFileSync(join(scratch.folder, name), 'utf8');
    };
    expect(await exported('a.csv', 'documents')).toMatch(
      /^\ufeffid,title,keyphrases,keywords\n'=1\+1,'@peat,peat,\n$/i,
    );
    expect(JSON.parse(await exported('a.jsonl', 'phrases'))).toMatchObject({ id: '=1+1', rank: 1 });
  });
});

describe('pasted text', () => {
  it('has a title where an empty line follows the first, and the note of a small collection', async () => {
    const tried = await workbench.call('keyphrases.try', {
      text: `${FLOOD.title}\r\n\r\n${FLOOD.text}`,
      using,
    });
    expect(quoted(tried, tried.phrases[0])).toEqual(['Flood defences', 'ﬂood defence']);
    expect(tried.phrases[0].highlights[0].part).toBe('title');
    expect(tried.notes.join()).toContain('fewer than 20 documents');
  });

  it('may have no phrases, and is refused past its limit', async () => {
    for (const text of ['', 'of the'])
      expect((await workbench.call('keyphrases.try', { text, using })).phrases).toEqual([]);
    await expect(workbench.call('keyphrases.try', { text: 'peat '.repeat(100_001), using })).rejects.toThrow(
      '500,000',
    );
  });
});

describe('topics', () => {
  it('lead to the documents that are on them', async () => {
    const { topics } = await workbench.call('keyphrases.topics', { set: sample, topics: 4 });
    const bees = topics.find(({ words }) => words.some(({ word }) => /^colon(y|ies)$/.test(word)));
    const { fields } = await workbench.call('documents.read', { number: bees!.examples[0].number });
    expect(String(fields.subject)).toMatch(/bee/i);
  });

  it('lead to passages in a small collection', async () => {
    const [bog, hive] = ['Peat and moss fill the bog. ', 'Bees and honey fill the hive. '].map((s) =>
      s.repeat(30),
    );
    const { set } = await corpusOf({ id: 'a', text: bog + hive }, { id: 'b', text: hive });
    const { topics } = await workbench.call('keyphrases.topics', { set, topics: 2 });
    expect(topics).toHaveLength(2);
    for (const { words, examples } of topics)
      expect(examples[0].opening.toLowerCase()).toContain(words[0].word.toLowerCase());
  });
});
