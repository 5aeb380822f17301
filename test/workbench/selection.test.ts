import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { methodId } from '../../src/contract/selection';
import type { Workbench } from '../../src/workbench/workbench';
import { SAMPLE, scratchFolder } from '../support/scratch';
import { lacksSharedData, sharedData } from '../support/shared-data';
import { manyRecords, open, where, withWorkbench } from './support';

const scratch = scratchFolder();
const PEATLANDS = { target: { corpus: 'sample', where: where('subject', 'Peatlands') } };
let workbench: Workbench;

const select = (more = {}) => workbench.call('selection.run', { ...PEATLANDS, ...more });
const termsOf = async (more = {}) => (await select(more)).keywords.map(({ term }) => term);
const add = (corpus: string, records: object[]) =>
  workbench.call('corpora.import', { paths: [scratch.jsonLines(records)], corpus });

beforeAll(async () => {
  workbench = open(scratch.newProject());
  await workbench.call('corpora.import', { paths: [SAMPLE], corpus: 'sample' });
});
afterAll(() => workbench.close());

describe('on the sample', () => {
  it('finds the subject’s terms, with counts and rates', async () => {
    const { keywords, target, context } = await select();
    expect(keywords.map(({ term }) => term)).toEqual(
      expect.arrayContaining(['peat', 'water table', 'blanket bog']),
    );
    expect([keywords.length, target.documents, context.documents]).toEqual([20, 38, 114]);
    expect(keywords[0].targetRate).toBeCloseTo((1e6 * keywords[0].count) / target.words);
  });

  it.each(methodId.options)('runs %s, and a longer list starts with the shorter', async (method) => {
    expect((await termsOf({ method, k: 30 })).slice(0, 10)).toEqual(await termsOf({ method, k: 10 }));
  });

  it('leaves a blocked term out in all its forms, but not terms that share a word', async () => {
    const terms = await termsOf({ blocked: ['Raised-Bogs'], k: 500 });
    expect([terms.includes('raised bog'), terms.includes('blanket bog')]).toEqual([false, true]);
  });

  it('puts pins first, candidates or not, and names one that is absent', async () => {
    const { keywords, notes } = await select({ pinned: ['DOC', 'loss of carbon', 'zebra'] });
    expect(keywords.slice(0, 3).map(({ term, pinned }) => pinned && term)).toEqual([
      'dissolved organic carbon',
      'loss of carbon',
      false,
    ]);
    expect(notes.join()).toContain('not found in the target: “zebra”');
  });

  it('marks the terms past the distinctive ones, and says when the candidates run out', async () => {
    const { keywords, notes, candidates } = await select({ k: 5000 });
    expect([keywords.length, keywords[0].distinctive, keywords.at(-1)?.distinctive]).toEqual([
      candidates,
      true,
      false,
    ]);
    expect(notes.join()).toMatch(/has only \d+ candidate terms.*not distinctive/);
  });

  it('corresponds more to its own categories than to others', async () => {
    const own = await select({ reference: ['water table', 'loss of carbon'] });
    const other = await select({ reference: ['honey', 'bus lane'] });
    expect(own.correspondence).toBeGreaterThan(1);
    expect([other.correspondence, other.notes.at(-1)]).toEqual([
      0,
      expect.stringContaining('“honey” and “bus lane”'),
    ]);
  });

  it('leads from every count to as many passages, highlighted in the original text', async () => {
    const source = { settings: PEATLANDS };
    for (const { key, count, documents, variants } of (await select({ k: 8 })).keywords) {
      const { total, rows } = await workbench.call('selection.passages', {
        source,
        key,
        offset: 0,
        limit: 500,
      });
      expect([total, rows.length]).toEqual([count, count]);
      expect(new Set(rows.slice(0, documents).map(({ document }) => document)).size).toBe(documents);
      for (const { document, match, highlight } of rows) {
        const content = await workbench.call('documents.read', { number: document });
        expect(content[highlight.part].slice(highlight.start, highlight.end)).toBe(match);
        expect(variants.map((text) => text.toLowerCase())).toContain(match.toLowerCase());
        expect(await workbench.call('selection.highlights', { source, key, document })).toContainEqual(
          highlight,
        );
      }
      const { standsInFor } = await workbench.call('selection.term', { source, key });
      expect(standsInFor.length > 0 && standsInFor.every((other) => other.key !== key)).toBe(true);
    }
  });
});

describe('contexts', () => {
  it('counts a document once where the context holds the target', async () => {
    expect((await select({ context: { kind: 'documents', corpus: 'sample' } })).keywords).toEqual(
      (await select()).keywords,
    );
  });

  it('falls back on general language, and says so', async () => {
    const { context, notes, keywords } = await select({ target: { corpus: 'sample' }, k: 40 });
    expect(context).toMatchObject({ kind: 'general', documents: 0 });
    expect(notes[0]).toMatch(/no other documents.*general language.*scaled to [\d,]+ words/);
    const terms = keywords.map(({ term }) => term);
    expect([terms.includes('blanket bog'), terms.includes('years')]).toEqual([true, false]);
  });

  it('does not take a common word for an acronym because a heading has it in capitals', async () => {
    const rateOf = async (corpus: string, title: string) => {
      const texts = ['We chose a site.', 'That site was wet.', 'No site is dry.', 'Each site has a pond.'];
      await add(
        corpus,
        texts.map((text, i) => ({ title: i === 0 ? title : '', text, language: 'en' })),
      );
      const { keywords } = await select({ target: { corpus }, context: { kind: 'general' } });
      return keywords.find(({ term }) => term === 'site')!.contextRate;
    };
    const usual = await rateOf('small letters', 'The site');
    expect(usual).toBeGreaterThan(10);
    expect(await rateOf('capitals', 'THE SITE')).toBe(usual);
  });

  it('warns of a context in another language', async () => {
    await add('french', [{ text: 'Les tourbières stockent du carbone.', language: 'fr' }]);
    const { notes } = await select({ context: { kind: 'documents', corpus: 'french' } });
    expect(notes[0]).toContain('mostly in English and the context in French');
  });

  it('takes a frequency list, in which a common word loses its place', async () => {
    const list = await workbench.call('lists.import', {
      path: scratch.write('f.tsv', 'the\t900\npeats\t100\n'),
      kind: 'frequencies',
    });
    const terms = await termsOf({ context: { kind: 'frequencies', list: { id: list.id } }, lambda: 0.9 });
    expect([terms.includes('peat'), terms.includes('water table')]).toEqual([false, true]);
  });

  it('gives the same on any number of threads', async () => {
    const path = scratch.newProject();
    const settings = { target: { corpus: 'c', where: where('group', 'g1') }, k: 100 };
    const alone = await withWorkbench(
      path,
      async (single) => {
        await single.call('corpora.import', { paths: [scratch.jsonLines(manyRecords(7000))], corpus: 'c' });
        return single.call('selection.run', settings);
      },
      1,
    );
    expect(alone.keywords.find(({ term }) => term === 'cycle lane')).toMatchObject({
      count: 1400,
      contextCount: 2400,
    });
    await withWorkbench(
      path,
      async (shared) => {
        // Once the helpers are running, they take their share of the next count.
        await shared.call('selection.run', { ...settings, minDf: 4 });
        expect(await shared.call('selection.run', settings)).toEqual(alone);
      },
      3,
    );
  });
});

describe('long documents', () => {
  it('relates terms by passage, and reads to the end of two million characters', async () => {
    const filler = Array.from(
      { length: 42_000 },
      (_, i) => `Plot ${i} of the survey holds a ${i % 2000 < 1000 ? 'raised bog' : 'cycle lane'} today.`,
    );
    const text = `${filler.join(' ')} We found a zebra mussel.`;
    expect(text.length).toBeGreaterThan(2_000_000);
    await add('long', [{ id: 'book', text }]);
    const long = { target: { corpus: 'long' } };
    const { unit, notes, keywords } = await select(long);
    expect([unit, notes.join().includes('passages')]).toEqual(['passage', true]);
    expect(keywords.find(({ term }) => term === 'raised bog')?.count).toBe(21_000);
    expect(keywords.map(({ term }) => term)).toContain('zebra mussel');
    expect((await select({ ...long, unit: 'document' })).keywords[0].score).not.toBe(keywords[0].score);
  });
});

describe('saved runs', () => {
  it('keep their result and their documents while the corpus grows', async () => {
    const records = (from: number) =>
      [0, 1, 2].map((i) => ({ id: `d${from + i}`, text: `Day ${from + i} was on the raised bog.` }));
    await add('growing', records(0));
    const settings = { target: { corpus: 'growing' } };
    const { id } = await workbench.call('runs.save', { name: 'first', settings });
    await add('growing', records(3));

    const bog = ({ keywords }: Awaited<ReturnType<typeof select>>) =>
      keywords.find(({ term }) => term === 'raised bog')!;
    const saved = bog((await workbench.call('runs.open', { id })).selection);
    expect([saved.count, bog(await select(settings)).count]).toEqual([3, 6]);
    const evidence = { source: { run: id }, key: saved.key, offset: 0, limit: 10 };
    expect((await workbench.call('selection.passages', evidence)).total).toBe(3);

    await workbench.call('corpora.delete', { corpus: 'growing' });
    await workbench.call('corpora.freeSpace', {});
    await expect(workbench.call('selection.passages', evidence)).rejects.toThrow(/deleted/);
    const path = `${scratch.folder}/run.csv`;
    await workbench.call('selection.export', { source: { run: id }, path });
    expect(readFileSync(path, 'utf8')).toMatch(
      /^\ufeffrank,term,score,count,documents,variants.*\n\d,raised bog,[^,]+,3,3,/s,
    );
  });
});

describe('failures', () => {
  it.each<[object, string, RegExp]>([
    [{ target: { corpus: 'other' } }, 'input', /no corpus named “other”.*“sample”/],
    [
      { target: { corpus: 'sample', where: where('colour', 'x') } },
      'input',
      /no field named “colour”.*“subject”/,
    ],
    [
      { target: { corpus: 'sample', where: where('subject', 'Bogs') } },
      'input',
      /target is empty.*subject=Bogs.*“Peatlands”/,
    ],
    [
      {
        target: {
          corpus: 'sample',
          where: [...where('subject', 'Peatlands'), ...where('subject', 'Libraries')],
        },
      },
      'input',
      /together/,
    ],
    [{ context: { kind: 'rest', where: where('year', '1900') } }, 'input', /context is empty.*year=1900/],
    [
      { context: { kind: 'rest', where: where('subject', 'Peatlands') } },
      'input',
      /context is empty.*is in the target/,
    ],
    [{ minDf: 39 }, 'input', /No candidate term occurs in 39 documents/],
    [{ lambda: 1 }, 'usage', /λ.*above 0 and below 1/],
    [{ lambda: 0 }, 'usage', /λ/],
    [{ k: 0 }, 'usage', /number of keywords/],
    [{ sources: [] }, 'usage', /source of candidates/],
  ])('names the cause for %j', async (settings, kind, message) => {
    await expect(select(settings)).rejects.toMatchObject({ kind, message: expect.stringMatching(message) });
  });

  it('names a target without words', async () => {
    await add('blank', [{ id: 'a', text: '…' }]);
    await expect(select({ target: { corpus: 'blank' } })).rejects.toThrow(
      /target is empty: there are no words/,
    );
  });

  it('stops when cancelled, and works afterwards', async () => {
    const cancelled = workbench.call(
      'selection.run',
      { ...PEATLANDS, minDf: 2 },
      { signal: AbortSignal.abort() },
    );
    await expect(cancelled).rejects.toMatchObject({ kind: 'cancelled' });
    expect(await termsOf({ minDf: 2 })).toHaveLength(20);
  });
});

describe.skipIf(lacksSharedData('selection/space.case.json.gz'))('against the oracle', () => {
  it('gives its lists from text and a supplied candidate list', async () => {
    const given = JSON.parse(gunzipSync(readFileSync(sharedData('selection/space.case.json.gz'))).toString());
    const expected = JSON.parse(readFileSync(sharedData('selection/space.expected.json'), 'utf8'));
    // Each term becomes one word, in the same order, so that no entry holds another.
    const terms = [...new Set<string>(given.target.flat())].sort();
    const code = new Map(terms.map((term, i) => [term, `t${String(i).padStart(5, '0')}`]));
    const records = ['target', 'context'].flatMap((side) =>
      given[side].map((words: string[], i: number) => ({
        side,
        text: [side + i, ...words.map((word) => code.get(word) ?? 'x')].join(', '),
      })),
    );
    await workbench.call('corpora.import', {
      paths: [scratch.jsonLines(records)],
      corpus: 'space',
      language: 'en',
    });
    const candidates = { file: scratch.write('terms.txt', [...code.values()].join('\n')) };

    for (const method of methodId.options) {
      const target = { corpus: 'space', where: where('side', 'target') };
      const { keywords } = await select({
        target,
        candidates,
        sources: [],
        minDf: 1,
        method,
        k: given.k,
        lambda: given.lambda,
      });
      expect(keywords.map(({ term, score }) => ({ term, score }))).toEqual(
        expected[method].map(({ term, score }: { term: string; score: number }) => ({
          term: code.get(term),
          score: expect.closeTo(score, 8),
        })),
      );
    }
  });
});
