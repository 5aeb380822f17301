import { describe, expect, it } from 'vitest';
import { SAMPLE, scratchFolder } from '../support/scratch';
import { commandIn, lines } from './headword';

const scratch = scratchFolder();
const headword = commandIn(scratch.folder);

describe('headword trends', () => {
  it('prints select’s fields and the period as typed, whatever the number of workers', async () => {
    const args = ['trends', SAMPLE, '--periods', '2019..2021,2022-2025,1990', '-k', '5', '--format', 'jsonl'];
    const one = await headword(...args, '--workers', '1');
    expect(await headword(...args, '--workers', '3')).toEqual(one);
    expect(one).toMatchObject({ code: 0, err: expect.stringContaining('note: 1990 has no documents.') });
    const rows = lines(one.out);
    expect(rows.map(({ period, rank }) => `${period} ${rank}`)).toEqual(
      ['2019..2021', '2022-2025'].flatMap((period) => [1, 2, 3, 4, 5].map((rank) => `${period} ${rank}`)),
    );
    expect(Object.keys(rows[0])).toEqual(
      expect.arrayContaining(['term', 'score', 'count', 'documents', 'variants']),
    );
  });

  it('divides by year unless told otherwise', async () => {
    const { out } = await headword('trends', SAMPLE, '-k', '1');
    expect(out.match(/^\d{4}(?=: )/gm)).toEqual(['2019', '2020', '2021', '2022', '2023', '2024', '2025']);
  });

  it('lists what changed in a period against a span, and refuses one that is not there', async () => {
    const changes = (...args: string[]) => headword('trends', SAMPLE, '--format', 'jsonl', ...args);
    const [span, all, tooLong, absent] = await Promise.all([
      changes('--period', '2024', '--against', '2'),
      changes('--period', '2024'),
      changes('--against', '10'),
      changes('--period', '1990'),
    ]);
    expect(span.err).toContain('2024 is compared with the 2 years before (2022–2023).');
    const [[near], [far]] = [lines(span.out), lines(all.out)];
    expect(near).toMatchObject({ period: '2024', change: expect.stringMatching(/^(new|rising|fading)$/) });
    expect(near.words_before).toBeLessThan(far.words_before);
    expect(tooLong).toMatchObject({ code: 2, out: '', err: expect.stringContaining('previous, 2, 3, 5.') });
    expect(absent).toMatchObject({ code: 2, out: '', err: expect.stringContaining('1990 is not one') });
  });

  it('exits 2 for a wrong call, and 1 for documents without dates', async () => {
    expect(await headword('trends', SAMPLE, '--periods', '2012..2006')).toMatchObject({
      code: 2,
      err: expect.stringContaining('is not a period'),
    });
    expect(await headword('trends', SAMPLE, '--periods', '2019', '--by', 'year')).toMatchObject({ code: 2 });
    const undated = scratch.write('undated.jsonl', '{"text": "A raised bog holds water."}\n');
    expect(await headword('trends', undated)).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining('None of these documents has a date'),
    });
  });
});
