import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { endsOf } from '../../../src/contract/trends';
import { matchingValues } from '../../../src/core/filter';
import { calendarRanges, chooseStep, divide } from '../../../src/core/trends/periods';

const LATER = Date.parse('2100');
const by = (step: 'year' | 'month', dates: (string | undefined)[], now = LATER) =>
  divide(dates, calendarRanges(dates, step), now, step);
const daily = (from: string, days: number) =>
  Array.from({ length: days }, (_, day) =>
    new Date(Date.parse(from) + day * 86_400_000).toISOString().slice(0, 10),
  );

describe('periods', () => {
  it('keeps empty months, and counts the documents that it cannot place', () => {
    const division = by('month', ['2020-02-29', undefined, '2019-11', '2015', '2020-02-01']);
    expect(division.periods.map(({ label, members }) => [label, members])).toEqual([
      ['2019-11', [2]],
      ['2019-12', []],
      ['2020-01', []],
      ['2020-02', [0, 4]],
    ]);
    expect(division).toMatchObject({
      undated: 1,
      imprecise: 1,
      outside: 0,
      periodsOf: [[3], [], [0], [], [3]],
    });
  });

  it('holds in a range just what the date filter finds for it', () => {
    const date = fc
      .tuple(fc.constantFrom(...daily('2018-12-20', 800)), fc.constantFrom(4, 7, 10))
      .map(([day, length]) => day.slice(0, length));
    fc.assert(
      fc.property(fc.array(date, { minLength: 1 }), date, date, (dates, from, to) => {
        const label = `${from}..${to}`;
        fc.pre(endsOf(label) !== null);
        const [{ members }] = divide(dates, [{ label, from, to }], LATER).periods;
        expect(members.map((d) => dates[d])).toEqual(matchingValues('date', label, dates));
      }),
      { seed: 1 },
    );
  });

  it('marks a period that the dates only partly cover, unless the documents are too few to tell', () => {
    expect(by('year', daily('2018-01-05', 820)).periods.map(({ partial }) => partial)).toEqual([
      null,
      null,
      { from: '2020-01-01', to: '2020-04-03' },
    ]);
    expect(
      by('year', ['2018-03-01', '2018-11-01', '2019-09-01']).periods.map(({ partial }) => partial),
    ).toEqual([null, null]);
  });

  it('marks the running year as partial where documents state only their year', () => {
    const dates = Array(10).fill('2020');
    expect(by('year', dates, Date.parse('2020-05-01T12:00Z')).periods[0].partial).toEqual({
      from: '2020-01-01',
      to: '2020-05-01',
    });
    expect(by('year', dates).periods[0].partial).toBeNull();
  });

  it('chooses months only for a short span of exact dates', () => {
    expect(
      [daily('2019-01-01', 400), daily('2019-01-01', 1200), ['2019', '2020', '2020-03']].map(chooseStep),
    ).toEqual(['month', 'year', 'year']);
  });

  it('names the cause when there are no months, or too many', () => {
    expect(() => by('month', ['2019'])).toThrow('No document is dated to a month');
    expect(() => by('month', ['1820-01', '2020-01'])).toThrow('from 1820-01 to 2020-01');
  });

  it('reads ranges as people type them', () => {
    for (const typed of ['2006..2012', '2006-2012', '2006 – 2012', '2006 to 2012'])
      expect(endsOf(typed)).toEqual(['2006', '2012']);
    expect(['2006-12', '2019..', '..2019', '2019-03..2019', '2019-03-2019-06'].map(endsOf)).toEqual([
      ['2006-12', '2006-12'],
      ['2019', ''],
      ['', '2019'],
      ['2019-03', '2019'],
      ['2019-03', '2019-06'],
    ]);
    for (const typed of ['', '..', '2012..2006', '2019-13', '2019-02-30', 'soon', '19..20'])
      expect(endsOf(typed), typed).toBeNull();
  });
});
