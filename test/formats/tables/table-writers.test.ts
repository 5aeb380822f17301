import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { csvPieces, type Cell } from '../../../src/formats/tables/table-writers';
import { SEEDED } from '../support';

const toCsv = (columns: string[], rows: Cell[][]) => [...csvPieces({ columns, rows })].join('');

it('keeps text as text and numbers as numbers', () => {
  expect(
    toCsv(
      ['=a', 'b'],
      [
        ['-1', -1],
        [true, null],
        ['x;=1', 0.5],
      ],
    ),
  ).toBe(`'=a,b\n'-1,-1\ntrue,\n"x;=1",0.5\n`);
  expect(toCsv(['a', 'b'], [])).toBe('a,b\n');
});

it('writes cells that read back, with no formula among them', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n",; aé') });
  const property = fc.property(fc.array(fc.tuple(cell, cell)), (rows) => {
    const { data } = Papa.parse(toCsv(['a', 'b'], rows).slice(0, -1), { delimiter: ',', newline: '\n' });
    const guarded = rows.map((row) =>
      row.map((text) => (text && '=+-@\t\r'.includes(text[0]) ? `'${text}` : text)),
    );
    expect(data).toEqual([['a', 'b'], ...guarded]);
  });
  fc.assert(property, SEEDED);
});
