import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { joinValues, splitValues } from '../../src/renderer/components/conditions';
import { pieces, splitBlocks, splitPages, unwrap } from '../../src/renderer/components/text-blocks';
import { suggestCorpusName } from '../../src/renderer/features/importing/corpus-name';
import { LABEL_HEIGHT, placeLabels, stackLabels } from '../../src/renderer/features/keywords/label-placement';
import { logAxis } from '../../src/renderer/features/keywords/log-axis';

const seeded = { seed: 2, numRuns: 200 };

describe('the reader’s blocks', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', ' ', '\n', '. ', '。', '𠮷'),
    maxLength: 200,
    size: 'max',
  });

  it('hold the whole text, and never half a character', () => {
    fc.assert(
      fc.property(text, fc.integer({ min: 2, max: 30 }), (whole, size) => {
        const blocks = splitBlocks(whole, size).map(({ start, end }) => whole.slice(start, end));
        expect(blocks.join('')).toBe(whole);
        for (const block of blocks) expect(block.isWellFormed() && block.length <= size).toBe(true);
      }),
      seeded,
    );
  });

  it('start at each page that has text, after what is on none', () => {
    expect(splitPages('abstract one two', [9, 13, 13], 100)).toEqual([
      { start: 0, end: 9 },
      { start: 9, end: 13, page: 1 },
      { start: 13, end: 16, page: 3 },
    ]);
  });

  it('mark exactly what is highlighted, across blocks and overlaps', () => {
    const spans = fc.array(fc.tuple(fc.nat(90), fc.integer({ min: 1, max: 10 })));
    fc.assert(
      fc.property(spans, (raw) => {
        const marks = raw
          .map(([start, length]) => ({ start, end: start + length }))
          .sort((a, b) => a.start - b.start);
        const drawn = splitBlocks('a'.repeat(100), 7)
          .flatMap((block) => pieces(block, marks))
          .flatMap(({ start, end, mark }) => Array(end - start).fill(mark >= 0));
        expect(drawn).toEqual(
          Array.from({ length: 100 }, (_, at) => marks.some(({ start, end }) => start <= at && at < end)),
        );
      }),
      seeded,
    );
  });
});

describe('charts', () => {
  it('give a log axis that spans every positive value', () => {
    fc.assert(
      fc.property(
        fc.array(fc.oneof(fc.constant(0), fc.double({ min: 1e-12, max: 1e6, noNaN: true }))),
        (values) => {
          const { domain, ticks } = logAxis(values, 4);
          expect(domain[0]).toBeGreaterThan(0);
          expect(ticks.length).toBeLessThanOrEqual(4);
          for (const value of [...values.filter(Boolean), ...ticks])
            expect(value >= domain[0] && value <= domain[1]).toBe(true);
        },
      ),
      seeded,
    );
  });

  it('stack labels apart and in bounds', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(400), { maxLength: 30, size: 'max' }), (wanted) => {
        const heights = stackLabels(
          wanted.sort((a, b) => a - b),
          0,
          400,
        );
        expect(heights).toHaveLength(wanted.length);
        heights.forEach((y, index) => {
          expect(y).toBeGreaterThanOrEqual(index === 0 ? 0 : heights[index - 1] + LABEL_HEIGHT - 1e-6);
          expect(y).toBeLessThanOrEqual(400 + 1e-6);
        });
      }),
      seeded,
    );
    expect(stackLabels([50, 200], 0, 400)).toEqual([50, 200]);
  });

  it('put a label on the side that has room, and drop one that has none', () => {
    const point = { x: 95, y: 7, width: 80 };
    const [first, second] = placeLabels([point, point], [point], { x: 0, y: 0, width: 100, height: 14 });
    expect(first!.x + first!.width).toBeLessThan(point.x);
    expect(second).toBeNull();
  });
});

it('keeps a filter value that holds a comma whole', () => {
  const known = ['Education, Higher', 'Education', 'Maps'];
  expect(splitValues(joinValues(['Maps', 'Education, Higher', 'typed']), known)).toEqual([
    'Maps',
    'Education, Higher',
    'typed',
  ]);
  expect(splitValues('', known)).toEqual([]);
});

it.each([
  [['/data/news.jsonl.gz'], 'news'],
  [['C:\\Papers\\Reports 2.1\\'], 'Reports 2.1'],
  [['/data/letters/a.txt', '/data/letters/b.txt'], 'letters'],
  [['/a.txt', '/b.txt'], 'Documents'],
])('names a corpus after %j', (paths, name) => expect(suggestCorpusName(paths)).toBe(name));

it('joins lines that a page broke, and leaves headings, lists and offsets alone', () => {
  const line = 'Each state had by then passed a law that barred persons';
  const joined = [
    `${line}\nunder age`,
    `${line}\r\nunder age`,
    `${line},\nFrench or not`,
    `${line}\n(under age)`,
  ];
  for (const text of joined) expect(unwrap(text)).toBe(text.replace(/[\r\n]/g, ' '));
  const kept = [`${line}\nMethods`, `${line}\n\nunder age`, `${line}\nb) second`, 'honey\ncheese'];
  for (const text of kept) expect(unwrap(text)).toBe(text);
});
