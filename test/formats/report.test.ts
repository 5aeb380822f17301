import fc from 'fast-check';
import { expect, it } from 'vitest';
import { barChart } from '../../src/formats/report/bar-chart';
import { ticksTo } from '../../src/formats/report/chart';
import { heatMap } from '../../src/formats/report/heat-map';
import { lineChart } from '../../src/formats/report/line-chart';
import { bullets, paragraph, reportPage, section, subheading } from '../../src/formats/report/page';
import { quotations } from '../../src/formats/report/quotations';
import { table } from '../../src/formats/report/table';

const numbersIn = (source: string, pattern: RegExp) =>
  [...source.matchAll(pattern)].map((match) => Number(match[1]));
const axes = { caption: 'Rates', xAxis: 'Year', yAxis: 'Rate' };

/** A page with the text in every place that takes text. */
const pageOf = (text: string) =>
  reportPage({
    ...{ title: text, subtitle: text, footer: text, facts: [{ value: text, label: text }] },
    sections: [
      section(text, subheading(text), paragraph(text), bullets([text])),
      table([{ heading: text, cell: String }], [text]),
      quotations(text, [{ before: text, match: text, after: text, title: text, date: text }]),
      barChart({ caption: text, axis: text, series: [text, text], rows: [{ label: text, values: [1, 2] }] }),
      lineChart({
        caption: text,
        xAxis: text,
        yAxis: text,
        labels: [text],
        series: [0, 1].map((value) => ({ name: text, points: [{ value }] })),
      }),
      heatMap({ caption: text, columns: [text], rows: [{ label: text, values: [1] }], scale: 'row' }),
    ],
  });

it('has the same tags and attributes whatever the text', () => {
  const skeleton = (html: string) => html.replace(/[^<>"]+/g, '');
  const piece = fc.constantFrom(
    '<script>',
    '</style>',
    '</title>',
    '" onload="',
    '<!--',
    '&lt;',
    '=1+1',
    '\0',
    'é',
  );
  const texts = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(texts, (text) => skeleton(pageOf(text)) === skeleton(pageOf('a'))),
    { seed: 4 },
  );
  expect(pageOf('=1+1 <b>&amp;')).toContain('<td>=1+1 &#60;b&#62;&#38;amp;</td>');
});

it('loads nothing, and forbids loading', () => {
  expect(pageOf('a')).toContain(`content="default-src 'none';`);
  expect(pageOf('a')).not.toMatch(/<script|<link|src=|href=|url\(|@import/);
});

it('draws bars in proportion, on round ticks', () => {
  const rows = [10, 40, 0].map((value) => ({ label: 'a', values: [value] }));
  const [short, long, none] = numbersIn(
    barChart({ caption: '', axis: '', series: ['s'], rows }).source,
    /<rect[^>]* width="(.*?)"/g,
  );
  expect([long / short, none]).toEqual([expect.closeTo(4), 0]);
  expect([ticksTo(748), ticksTo(0)]).toEqual([
    [0, 200, 400, 600, 800],
    [0, 1],
  ]);
});

it('breaks a line and its interval at a gap, and marks a partial point', () => {
  const point = (value: number, partial = false) => ({ value, low: value - 1, high: value + 1, partial });
  const points = [point(2), point(4), null, point(9, true)];
  const { source } = lineChart({ ...axes, labels: ['a', 'b', 'c', 'd'], series: [{ name: 's', points }] });
  expect(
    [...source.matchAll(/<polyline points="(.*?) "/g)].map((match) => match[1].split(' ').length),
  ).toEqual([2, 1]);
  expect(source.match(/class="(band|whisker|partial)"/g)).toEqual([
    'class="band"',
    'class="whisker"',
    'class="partial"',
  ]);
  // The axis runs from 0 at 250 to 10 at 10, to hold the highest interval.
  expect(numbersIn(source, /cy="(.*?)"/g)).toEqual([202, 154, 34]);
});

it('shades a heat map by row or overall, and tells a gap from a zero', () => {
  const rows = [
    [0, null, 2],
    [8, 4, 8],
  ].map((values) => ({ label: 'a', values }));
  const shades = (scale: 'row' | 'all') =>
    numbersIn(
      heatMap({ caption: '', columns: ['a', 'b', 'c'], rows, scale }).source,
      /opacity="([\d.]+)"><title/g,
    );
  expect(shades('row')).toEqual([0.05, 1, 1, 0.53, 1]);
  expect(shades('all')).toEqual([0.05, 0.29, 1, 0.53, 1]);
});

it('gives a quotation its source, and its page where it has one', () => {
  const passage = { before: 'A ', match: 'bog', after: '.', title: 'Mires', date: '2021' };
  const sources = quotations('bog', [
    { ...passage, page: 7 },
    { ...passage, date: null },
  ]).source.match(/<footer>.*<\/footer>/g);
  expect(sources?.map((html) => html.replace(/<.*?>/g, ''))).toEqual(['Mires, 2021, p. 7', 'Mires']);
});
