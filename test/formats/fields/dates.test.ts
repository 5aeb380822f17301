import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDate } from '../../../src/formats/fields/dates';
import { read, SEEDED } from '../support';

const SPELLINGS = {
  '2019-03-07': [
    ...[
      '2019/3/7',
      '2019.03.07',
      '20190307',
      '2019-03-07T23:30:00.5-05:00',
      '2019-03-07 08:09:33',
      '2019年3月7日',
    ],
    ...['7 Mar 2019', '07-MAR-2019', 'March 7th, 2019', '2019 Mar 7', '7. März 2019', '7 de marzo de 2019'],
    ...[
      'Thu, 07 Mar 2019 10:00:00 GMT',
      'Thu Mar 7 10:00:00 2019',
      '7-Mar-19',
      '43531',
      '1551916800',
      '２０１９/３/７',
    ],
  ],
  '2019-03': ['2019-3', '03/2019', 'Mar. 2019', 'mars 2019', '201903', '2019-03-00', '3-5 March 2019'],
  '2019': ['2019.0', '[2019]', 'c2019', '©2019', 'Spring 2019', 'Jan-Feb 2019', '2019-2020', '2019/20'],
};

it.each(Object.entries(SPELLINGS))('reads the spellings of %s', (iso, spellings) => {
  for (const spelling of spellings) expect(parseDate(spelling)?.iso, spelling).toBe(iso);
});

it.each(['soon', '2019-02-29', '2019-13-01', '31/31/2019', '12', 'May', '99999', '7 Foo 2019'])(
  'refuses %s',
  (text) => {
    expect(parseDate(text)).toBeNull();
  },
);

it('reads any day as eight languages write it', () => {
  const day = fc.date({ min: new Date('1700-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  const locale = fc.constantFrom('en-GB', 'en-US', 'fr', 'de', 'es', 'it', 'pt', 'nl', 'fi');
  const property = fc.property(day, locale, (day, locale) => {
    const written = day.toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
    expect(parseDate(written)?.iso, written).toBe(day.toISOString().slice(0, 10));
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});

const column = async (...dates: string[]) => {
  const { records, problems } = await read(
    'a.csv',
    `text,date\n${dates.map((date) => `x,${date}\n`).join('')}`,
  );
  return { dates: records.map(({ date }) => date), messages: problems.map(({ message }) => message) };
};

it('takes the order of day and month from anywhere in the column', async () => {
  const { dates, messages } = await column(...Array(20_000).fill('01/02/2024'), '31/01/2024');
  expect([dates[0], dates.at(-1), messages]).toEqual(['2024-02-01', '2024-01-31', []]);
  expect((await column('1/31/2024 9:05 PM', '1/2/2024')).dates).toEqual(['2024-01-31', '2024-01-02']);
});

it('keeps the year and warns where the column does not tell, or tells both', async () => {
  const messages = [expect.stringContaining('day-month or month-day')];
  expect(await column('01/02/2024', '03/03/2024')).toEqual({ dates: ['2024', '2024-03-03'], messages });
  expect(await column('01/02/2024', '13/01/2024', '01/13/2024')).toEqual({
    dates: ['2024', '2024-01-13', '2024-01-13'],
    messages,
  });
});

it('warns of unreadable and assumed dates, but not of absent ones', async () => {
  expect(await column('soon', 'n.d.', '', '43531')).toEqual({
    dates: [null, null, null, '2019-03-07'],
    messages: [expect.stringContaining('"soon"'), expect.stringContaining('spreadsheet')],
  });
});

it('keeps the year where a date disagrees with it', async () => {
  const { records, problems } = await read('a.csv', 'text,year,date\nx,2019,2019-03-07\ny,2019,2021-01-01');
  expect(records.map(({ date }) => date)).toEqual(['2019-03-07', '2019']);
  expect(problems).toMatchObject([{ line: 3, severity: 'warning' }]);
});
