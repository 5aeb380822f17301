import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import type { TriageTerm, Verdict } from '../../../../src/contract/growth';
import { selectionSettings, type SelectionSettings } from '../../../../src/contract/selection';
import { SAMPLE } from '../../../support/scratch';
import { where } from '../../support';
import { concept, growthProject } from './support';

const project = growthProject();
const { call } = project;
let settings: SelectionSettings;
let terms: TriageTerm[];
const term = (text: string) => terms.find((one) => one.term.replace(/s$/, '') === text)!;

async function start(more = '') {
  const loaded = await project.vocabulary(concept('Bogs'), concept('Hydrology'), more);
  const { shown } = loaded;
  return {
    ...loaded,
    decide: (text: string, verdict: Verdict) =>
      call('growth.decide', { ...shown, source: { settings }, term: term(text), verdict }),
    states: async (...texts: string[]) =>
      (await call('growth.standings', { ...shown, terms: texts.map(term) })).map(({ state }) => state),
    gaps: async () =>
      (await call('growth.terms', { of: shown.vocabulary, source: { settings }, gaps: true })).terms.map(
        ({ term }) => term.replace(/s$/, ''),
      ),
  };
}

beforeAll(async () => {
  const { corpus } = await project.corpus(SAMPLE);
  settings = selectionSettings.parse({ target: { corpus, where: where('subject', 'Peatlands') }, k: 40 });
  terms = (await call('growth.terms', { of: (await start()).vocabulary, source: { settings } })).terms;
});

describe('triage', () => {
  it('offers no term of the stop list, even from a run that was saved before it', async () => {
    const of = (await start()).vocabulary;
    const { id: run } = await call('runs.save', { name: 'Earlier', settings });
    const offers = () =>
      Promise.all(
        [{ settings }, { run }].flatMap((source) =>
          [false, true].map(async (gaps) =>
            (await call('growth.terms', { of, source, gaps })).terms.some(
              ({ term }) => term === 'water table',
            ),
          ),
        ),
      );
    await call('stopList.add', { terms: ['Water tables'] });
    expect(await offers()).toEqual([false, false, false, false]);
    await call('corpora.undo', {});
    expect(await offers()).toEqual([true, true, true, true]);
  });

  it('makes a candidate concept in the house style, under the parent whose name is typed', async () => {
    const { decide, read } = await start();
    const { created } = await decide('water table', { type: 'concept', broader: { typed: 'hydro' } });
    const made = await read(created[0]);
    expect(made).toMatchObject({ status: 'candidate', broader: { rows: [{ label: 'Hydrology' }] } });
    expect(made.labels).toMatchObject([{ role: 'prefLabel', text: 'Water table', language: 'en' }]);
  });

  it('suggests the concept that heads a term', async () => {
    const { shown } = await start();
    const advice = await call('growth.advice', { ...shown, source: { settings }, term: term('raised bog') });
    expect(advice.broader[0]).toMatchObject({ label: 'Bogs', isLikely: true });
  });

  it('still knows a term whose label was corrected', async () => {
    const { decide, read, states } = await start();
    const { created } = await decide('water table', { type: 'concept', label: 'Groundwater level' });
    expect((await read(created[0])).labels).toMatchObject([
      { role: 'prefLabel', text: 'Groundwater level' },
      { role: 'hiddenLabel', text: 'water table' },
    ]);
    expect(await states('water table')).toEqual(['concept']);
  });

  it('refuses a term that the vocabulary has, and a parent that it lacks, and changes nothing', async () => {
    const { decide, states, triples } = await start(concept('Water Tables'));
    const before = triples();
    await expect(decide('water table', { type: 'concept' })).rejects.toThrow(/has it already/);
    await expect(decide('peat', { type: 'synonym', of: { typed: 'zebra' } })).rejects.toThrow(/No concept/);
    expect([await states('water table', 'peat'), triples()]).toEqual([['known', 'open'], before]);
  });

  it('keeps decisions for another run and after a restart, and undoes them then', async () => {
    const { decide, states, undo, shown, read } = await start();
    await decide('peat', { type: 'rejected' });
    await decide('water table', { type: 'later' });
    await decide('raised bog', { type: 'synonym', of: { uri: 'x:Bogs' } });
    await project.restart();
    const other = { ...term('raised bog'), key: 'another', term: 'Raised-Bog', variants: [] };
    expect(await call('growth.standings', { ...shown, terms: [other] })).toMatchObject([
      { state: 'synonym', concept: { label: 'Bogs' } },
    ]);
    const later = await call('growth.decisions', { of: shown.vocabulary, only: 'later' });
    expect(later.terms.map(({ term }) => term)).toEqual(['water table']);
    await undo();
    expect(await states('peat', 'water table', 'raised bog')).toEqual(['rejected', 'later', 'open']);
    expect((await read('x:Bogs')).labels).toHaveLength(1);
  });

  it('takes decisions in the order sent, without waiting for each', async () => {
    const { decide, states } = await start();
    await Promise.all([
      decide('peat', { type: 'concept' }),
      decide('raised bog', { type: 'synonym', of: { typed: 'peat' } }),
      decide('water table', { type: 'concept' }),
      decide('water table', { type: 'rejected' }),
    ]);
    expect(await states('peat', 'raised bog', 'water table')).toEqual(['concept', 'synonym', 'rejected']);
  });

  it('does not delete a concept that has been worked on', async () => {
    const { decide, edit, states } = await start();
    const { created } = await decide('peat', { type: 'concept' });
    await edit({ type: 'create', name: { text: 'Fen peat', language: 'en' }, broader: created[0] });
    await expect(decide('peat', { type: 'open' })).rejects.toThrow(/worked on/);
    expect(await states('peat')).toEqual(['concept']);
  });

  it('restores the graph when any decisions are taken back', async () => {
    const { decide, triples, states } = await start();
    const before = triples();
    const texts = ['peat', 'raised bog', 'water table'];
    const verdict = fc.constantFrom<Verdict>(
      { type: 'concept' },
      { type: 'concept', broader: { uri: 'x:Bogs' } },
      { type: 'synonym', of: { uri: 'x:Hydrology' } },
      { type: 'rejected' },
      { type: 'later' },
    );
    const steps = fc.array(fc.tuple(fc.constantFrom(...texts), verdict), { minLength: 3, maxLength: 8 });
    const property = fc.asyncProperty(steps, async (all) => {
      for (const [text, one] of all) {
        await decide(text, one);
        expect(await states(text)).toEqual([one.type]);
      }
      for (const text of texts) await decide(text, { type: 'open' });
      expect(triples()).toEqual(before);
    });
    await fc.assert(property, { seed: 3, numRuns: 12 });
  });
});

describe('warrant', () => {
  const mentions = readFileSync(SAMPLE, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ subject, title, text }) => subject === 'Peatlands' && /raised bog/i.test(`${title} ${text}`));
  const firstYear = Math.min(...mentions.map(({ date }) => Number(date.slice(0, 4))));

  it('names the run, the documents and the first year, and follows a merge', async () => {
    const { shown, warrant, edit } = await start();
    const run = await call('runs.save', { name: 'Peat words', settings });
    const verdict = { type: 'concept' } as const;
    const input = { ...shown, source: { run: run.id }, term: term('raised bog'), verdict };
    const [made] = (await call('growth.decide', input)).created;
    const [own] = await warrant(made);
    expect(own).toMatchObject({
      source: 'the run “Peat words”',
      documents: mentions.length,
      searched: 38,
      firstYear,
    });
    expect(own.quotations.map(({ parts }) => /^raised bogs?$/i.test(parts[1]))).toEqual([true, true, true]);
    await edit({ type: 'merge', concepts: [made], into: 'x:Bogs' });
    expect(await warrant('x:Bogs')).toEqual([{ ...own, through: expect.stringMatching(/^Raised bog/) }]);
  });

  it('is gathered for imported concepts, once for the same documents, and the rest are listed', async () => {
    const { shown, warrant, undo } = await start(
      concept('Raised bogs', 'skos:broader :Zoos') + concept('Zoos'),
    );
    const unwarranted = () => call('growth.unwarranted', { ...shown, offset: 0, limit: 10 });
    await call('growth.gather', { ...shown, set: settings.target });
    await call('growth.gather', { ...shown, set: settings.target });
    expect(await warrant('x:Raisedbogs')).toMatchObject([{ documents: mentions.length, firstYear }]);
    const { rows, sources } = await unwarranted();
    expect(rows.at(-1)).toMatchObject({ label: 'Zoos', warrantedBelow: 1 });
    expect(sources).toEqual([expect.stringContaining('Peatlands')]);
    expect(rows.map(({ label }) => label)).not.toContain('Bogs');
    await undo();
    await undo();
    expect(await unwarranted()).toMatchObject({ total: 4, sources: [] });
  });

  it('outlasts its corpus', async () => {
    const { shown, warrant } = await start();
    const set = await project.corpus([{ text: 'The bog was drained.', date: '1999' }]);
    await call('growth.gather', { ...shown, set });
    await call('corpora.delete', set);
    await call('corpora.freeSpace', {});
    expect(await warrant('x:Bogs')).toMatchObject([
      { firstYear: 1999, quotations: [{ parts: ['The ', 'bog', ' was drained.'] }] },
    ]);
  });

  it('says so where no label is in the documents’ language', async () => {
    const set = await project.corpus(['La tourbière a été drainée.'], 'fr');
    await expect(call('growth.gather', { ...(await start()).shown, set })).rejects.toThrow(/in French/);
  });
});

describe('gaps', () => {
  it('leave out what the vocabulary has by any label, and what was rejected, and fill the list', async () => {
    expect(await (await start()).gaps()).toEqual(
      expect.arrayContaining(['peat', 'raised bog', 'water table']),
    );
    const { gaps, decide } = await start(concept('Groundwater level', 'skos:altLabel "Water Tables"@en'));
    await decide('peat', { type: 'rejected' });
    await decide('raised bog', { type: 'concept' });
    const found = await gaps();
    expect(found).toHaveLength(settings.k);
    for (const text of ['peat', 'raised bog', 'water table']) expect(found).not.toContain(text);
  });
});

describe('a vocabulary as the candidates', () => {
  it('is read as it was at the revision that the settings name', async () => {
    const { vocabulary, edit } = await start(concept('Water Tables'));
    const latest = async () =>
      (await call('lists.vocabularies', {})).find((one) => one.vocabulary === vocabulary)!;
    const termsAt = async (candidates: SelectionSettings['candidates']) =>
      (await call('selection.run', { ...settings, sources: [], candidates })).keywords.map(
        ({ term }) => term,
      );
    const first = await latest();
    await edit({ type: 'create', name: { text: 'Peat', language: 'en' } });
    expect(await termsAt(await latest())).toEqual(expect.arrayContaining(['Peat', 'Water Tables']));
    const earlier = await termsAt(first);
    expect([earlier.includes('Water Tables'), earlier.includes('Peat')]).toEqual([true, false]);
  });
});
