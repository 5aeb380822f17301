import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Workbench } from '../../src/workbench/workbench';
import { scratchFolder } from '../support/scratch';
import { lacksSharedData, sharedData } from '../support/shared-data';
import { open, where, withWorkbench } from './support';

const scratch = scratchFolder();

const PLACES = ['harbour', 'orchard', 'quarry', 'meadow', 'canal'];
let made = 0;
/** No two sentences are alike, or they would be boilerplate. */
const records = (count: number, date: string | undefined, subject: string, group = 'a') =>
  Array.from({ length: count }, () => ({
    id: `r${++made}`,
    title: `<script>${made}</script>`,
    text: `In ${made} we saw a ${subject} near the ${PLACES[made % 5]}, and it was green.`,
    date,
    group,
  }));

const RECORDS = [
  ...records(1, '2015', 'windmill'),
  ...records(30, '2017', 'telegraph'),
  ...records(5, '2017', 'heat pump'),
  ...records(25, '2019-03-07', 'heat pump'),
  ...records(20, '2019-12-20', 'drone', 'b'),
  ...records(4, undefined, 'drone'),
];

describe('trends', () => {
  let workbench: Workbench;
  beforeAll(async () => {
    workbench = open(scratch.newProject());
    await workbench.call('corpora.import', {
      paths: [scratch.jsonLines(RECORDS)],
      corpus: 'made',
      language: 'en',
    });
  });
  afterAll(() => workbench.close());

  const target = { corpus: 'made' };
  const settings = { selection: { target }, periods: 'year' as const };

  it('gives a period the keywords that a selection of it gives', async () => {
    const { periods } = await workbench.call('trends.run', settings);
    const { keywords } = await workbench.call('selection.run', {
      target: { ...target, where: where('year', '2019') },
    });
    expect(keywords.map(({ term }) => term)).toContain('drone');
    expect(periods.at(-1)!.keywords).toEqual(keywords);
  });

  it('keeps gaps and tiny periods, and says what it left out', async () => {
    const { periods, notes, context } = await workbench.call('trends.run', settings);
    expect(periods.map(({ label, documents }) => [label, documents])).toEqual([
      ['2015', 1],
      ['2016', 0],
      ['2017', 35],
      ['2018', 0],
      ['2019', 45],
    ]);
    expect(context).toBeNull();
    expect(notes).toEqual([
      '4 documents without a date are left out of the periods.',
      '2016 and 2018 have no documents.',
      '2015 has under 20 documents, so chance plays a large part.',
    ]);
    const strict = await workbench.call('trends.run', { ...settings, selection: { target, minDf: 3 } });
    expect(strict.notes).toContain('2015 has no term in enough documents to be a keyword.');
    const monthly = await workbench.call('trends.run', { ...settings, periods: 'month' });
    expect(monthly.notes).toContain('36 documents dated only to a year are left out of the periods.');
  });

  it('adds the rest of the corpus to the background, unless told to stay within', async () => {
    const selection = { target: { ...target, where: where('date', '2019') } };
    const contextCount = async (within: boolean) => {
      const { periods } = await workbench.call('trends.run', { selection, within, periods: 'month' });
      return periods[0].keywords.find(({ term }) => term === 'heat pump')!.contextCount;
    };
    expect([await contextCount(false), await contextCount(true)]).toEqual([5, 0]);
  });

  it('follows any typed term, in periods that may overlap, to its passages', async () => {
    const ranged = { ...settings, periods: ['2017..2019', '2018', '2019-12'] };
    const terms = [{ term: 'Heat Pumps' }, { term: 'was green' }, { term: 'unicorn' }];
    const series = await workbench.call('trends.series', { settings: ranged, terms });
    expect(series.map(({ rates }) => rates.map((at) => at && at.count))).toEqual([
      [30, null, 0],
      [80, null, 20],
      [0, null, 0],
    ]);
    const { rate, words, low, high } = series[0].rates[0]!;
    expect(rate).toBeCloseTo((1e6 * 30) / words);
    expect(low < rate && rate < high).toBe(true);

    const query = { settings: ranged, term: terms[1] };
    const { total, rows } = await workbench.call('trends.passages', {
      ...query,
      period: '2019-12',
      offset: 0,
      limit: 5,
    });
    expect([total, rows[0].match, rows[0].date]).toEqual([20, 'was green', '2019-12-20']);
    expect(await workbench.call('trends.highlights', { ...query, document: rows[0].document })).toEqual([
      rows[0].highlight,
    ]);
  });

  it('lists what is new, rising and fading in the latest period, however the ranges are ordered', async () => {
    for (const periods of [settings.periods, ['2019', '..2018']]) {
      const changes = await workbench.call('trends.changes', {
        settings: { ...settings, periods },
        comparison: {},
      });
      expect(changes).toMatchObject({
        period: '2019',
        new: [{ term: 'drone' }],
        rising: [{ term: 'heat pump' }],
        fading: [{ term: 'telegraph' }],
      });
    }
    const first = await workbench.call('trends.changes', { settings, comparison: { period: '2015' } });
    expect(first).toMatchObject({ baseline: null, baselines: [], new: [] });
  });

  it('compares a period with a span of the calendar, and offers only those that the collection covers', async () => {
    const changes = (against: number | 'previous', periods: 'year' | 'month' = 'year') =>
      workbench.call('trends.changes', { settings: { ...settings, periods }, comparison: { against } });
    const three = await changes(3);
    expect(three.baselines.map(({ name }) => name)).toEqual([
      'all earlier years (2015–2017)',
      '2017 alone',
      'the 2 years before (2017–2018)',
      'the 3 years before (2016–2018)',
    ]);
    expect(three.baseline).toMatchObject({ against: 3, documents: 35 });
    expect(three.fading[0].before.words).toBe((await changes('previous')).fading[0].before.words);

    // The collection does not go back five years.
    const five = await changes(5);
    expect(five.baseline).toMatchObject({ against: 'earlier', documents: 36 });
    expect(five.fading[0].before.words).toBeGreaterThan(three.fading[0].before.words);
    expect((await changes(3, 'month')).baselines.map(({ name }) => name)).toEqual(['2019-03']);
  });

  it('measures how much of its keywords’ rates falls in a period', async () => {
    const blocked = [...PLACES, 'script'];
    const shares = await workbench.call('trends.shares', {
      selection: { target, blocked },
      periods: ['2017', '2018', '2019'],
    });
    // Telegraph is all in 2017 and drone in 2019, and the two years divide heat pump between them.
    expect(shares[1]).toBeNull();
    expect(shares[0]! + shares[2]!).toBeCloseTo(1.5);
    expect(shares[0]).toBeCloseTo((1 + 5 / 35 / (5 / 35 + 25 / 45)) / 2, 1);
  });

  it('reports only the periods that were compared, where those are a span', async () => {
    const path = join(scratch.folder, 'span.html');
    const tabled = async (against: number | 'earlier') => {
      await workbench.call('trends.export', { settings, comparison: { against }, path });
      const [, table] = /Keywords of each period(.*?)<\/table>/s.exec(readFileSync(path, 'utf8'))!;
      return table.match(/\b201\d\b/g);
    };
    expect(await tabled('earlier')).toEqual(['2015', '2017', '2019']);
    expect(await tabled(3)).toEqual(['2017', '2019']);
    expect(readFileSync(path, 'utf8')).toContain('2019 compared with the 3 years before (2016–2018)');
  });

  it('writes a report in which the documents’ text stays text', async () => {
    const path = join(scratch.folder, 'report.html');
    await workbench.call('trends.export', {
      settings: { ...settings, selection: { target, lambda: 0.9 } },
      path,
    });
    const html = readFileSync(path, 'utf8');
    for (const part of [
      'What changed in 2019',
      '<mark>drone</mark>',
      'λ = 0.9,',
      '&#60;script&#62;',
      '<polyline',
    ])
      expect(html).toContain(part);
    expect(html).not.toMatch(/<script|NaN|Infinity|undefined/);
  });

  it('says so when no document is in the periods', async () => {
    await expect(workbench.call('trends.run', { ...settings, periods: ['1990'] })).rejects.toThrow(
      'The dates run from 2015 to 2019-12-20.',
    );
  });

  it('leaves blocked terms and the stop list out of every list', async () => {
    await workbench.call('stopList.add', { terms: ['drones'] });
    const blocking = { ...settings, selection: { target, blocked: ['telegraphs'] } };
    const { periods } = await workbench.call('trends.run', blocking);
    const changes = await workbench.call('trends.changes', { settings: blocking, comparison: {} });
    expect(JSON.stringify([periods, changes])).not.toMatch(/drone|telegraph/);
    expect(changes.rising).toHaveLength(1);
  });
});

describe.skipIf(lacksSharedData('corpora/acl.jsonl.gz'))('the ACL Anthology', () => {
  it('has ontologies and language resources in 2004–2012, and BERT and Transformer in 2019–2020', () =>
    withWorkbench(scratch.newProject(), async (workbench) => {
      await workbench.call('corpora.import', { paths: [sharedData('corpora/acl.jsonl.gz')], corpus: 'acl' });
      const settings = { selection: { target: { corpus: 'acl' } }, periods: ['2004..2012', '2019..2020'] };
      const { periods } = await workbench.call('trends.run', settings);
      const [early, late] = periods.map(({ keywords }) => keywords.map(({ term }) => term));
      expect([early.length, late.length]).toEqual([20, 20]);
      expect(early).toEqual(expect.arrayContaining(['ontology', 'language resources']));
      expect(late).toEqual(expect.arrayContaining(['BERT', 'Transformer']));
    }));
});
