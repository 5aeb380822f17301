import { describe, expect, it } from 'vitest';
import { DISPLAYS, type DisplayId } from '../../../../src/core/vocabulary/publishing/displays';
import { Listing } from '../../../../src/core/vocabulary/publishing/displays/listing';
import { displayToHtml } from '../../../../src/formats/vocabulary/displays/html';
import { thesaurusOf } from '../checks/support';

function linesOf(display: DisplayId, turtle: string, language = 'en') {
  const thesaurus = thesaurusOf(turtle);
  return [...DISPLAYS[display](new Listing(thesaurus, thesaurus.concepts(), language, () => {}), () => {})];
}
const printed = (...args: Parameters<typeof linesOf>) =>
  linesOf(...args).map(
    ({ depth, indicator, text, remark }) =>
      '  '.repeat(depth) + [indicator, text, remark && `(${remark})`].filter(Boolean).join(' '),
  );
const named = (language: string, ...labels: string[]) =>
  labels.map((label, i) => `<c${i}> a :Concept ; :prefLabel "${label}"@${language} .`).join('\n');

const LAND = `
  <wet> :prefLabel "Wetlands"@en .
  <bog> :prefLabel "Raised bogs"@en, "Tourbières"@fr ; :altLabel "Mires"@en, "Fagnes"@fr ; :hiddenLabel "Boggs"@en ;
    :scopeNote "Fed by rain."@en ; :editorialNote "Ask the committee."@en ; :broader <wet> ; :related <moss> .
  <moss> :prefLabel "Mosses of bogs"@en .
  <old> a :Concept ; :prefLabel "Quagmires"@en ; owl:deprecated true ; dct:isReplacedBy <bog> .`;

describe('the alphabetical display', () => {
  it('gives each term its record, and each other term a USE reference', () => {
    expect(printed('alphabetical', LAND)).toEqual([
      ...['Mires', '  USE Raised bogs'],
      ...['Mosses of bogs', '  RT Raised bogs'],
      ...['Quagmires (deprecated)', '  USE Raised bogs'],
      ...[
        'Raised bogs',
        '  SN Fed by rain.',
        '  UF Mires',
        '  UF Quagmires',
        '  BT Wetlands',
        '  RT Mosses of bogs',
      ],
      ...['Wetlands', '  NT Raised bogs'],
    ]);
  });

  it('keeps to one language, and marks a name taken from another', () => {
    const entries = linesOf('alphabetical', LAND, 'fr').filter(({ depth }) => depth === 0);
    expect(entries.map(({ text, language }) => [text, language])).toEqual([
      ['Fagnes', undefined],
      ['Mosses of bogs', 'en'],
      ['Tourbières', undefined],
      ['Wetlands', 'en'],
    ]);
  });

  it.each([
    ['fr', ['eau', 'Étang', 'fleuve'], 'E F'],
    ['sv', ['and', 'zon', 'ål', 'älv'], 'A Z Å Ä'],
    ['de', ['Aal', 'Äcker', 'Zone'], 'A Z'],
    ['cs', ['cesta', 'hora', 'chata'], 'C H CH'],
    ['en', ['3D printing', '“Green” roofs', 'K2', 'K10'], '# G K'],
  ])('files in the order and under the letters of %s', (language, labels, letters) => {
    const lines = linesOf('alphabetical', named(language, ...labels.toReversed()), language);
    expect(lines.map(({ text }) => text)).toEqual(labels);
    expect(lines.flatMap(({ letter }) => letter ?? []).join(' ')).toBe(letters);
  });
});

describe('the hierarchical display', () => {
  it('repeats a branch under each parent', () => {
    const turtle = `${named('en', 'A', 'B', 'C', 'D')} <c2> :broader <c0>, <c1> . <c3> :broader <c2> .`;
    expect(printed('hierarchical', turtle)).toEqual(['A', '  C', '    D', 'B', '  C', '    D']);
  });

  it('shows a cycle once, though nothing leads to it', () => {
    const turtle = `${named('en', 'A', 'B')} <c0> :broader <c1> . <c1> :broader <c0> .`;
    expect(printed('hierarchical', turtle)).toEqual(['A', '  B', '    A (the hierarchy loops here)']);
  });

  it('has a line a link where repeating branches would give 2^60', () => {
    const rung = (i: number) =>
      ['a', 'b']
        .map(
          (side) => `<${side}${i + 1}> a :Concept ; :broader <a${i}>, <b${i}> . <${side}${i}> a :Concept .`,
        )
        .join('');
    const lines = linesOf('hierarchical', Array.from({ length: 60 }, (_, i) => rung(i)).join('\n'));
    expect(lines).toHaveLength(2 + 4 * 60);
    expect(new Set(lines.map(({ text }) => text)).size).toBe(122);
  });

  it('takes a chain deeper than the call stack', () => {
    const chain = Array.from(
      { length: 20_000 },
      (_, i) => `<c${i}> a :Concept ; :narrower <c${i + 1}> .`,
    ).join('\n');
    expect(linesOf('hierarchical', chain).at(-1)?.depth).toBe(19_999);
  });
});

describe('the permuted display', () => {
  it('files a term under each significant word', () => {
    expect(printed('permuted', LAND)).toEqual([
      ...['bogs', '  Mosses of bogs', '  Raised bogs'],
      ...['mires', '  Mires', '    USE Raised bogs'],
      ...['mosses', '  Mosses of bogs'],
      ...['quagmires', '  Quagmires (deprecated)', '    USE Raised bogs'],
      ...['raised', '  Raised bogs'],
      ...['wetlands', '  Wetlands'],
    ]);
  });

  it('passes over the language’s own function words', () => {
    const lines = linesOf('permuted', named('fr', 'Qualité de l’eau'), 'fr');
    expect(lines.filter(({ kind }) => kind === 'keyword').map(({ text }) => text)).toEqual([
      'eau',
      'qualité',
    ]);
  });
});

describe.each(['alphabetical', 'hierarchical', 'permuted'] as const)('the %s display as HTML', (display) => {
  const html = (turtle: string, title = 'Land') =>
    [...displayToHtml({ display, title, language: 'en', summary: '' }, linesOf(display, turtle))].join('');

  it('has no hidden label, and every link leads to a place in the page', () => {
    const page = html(LAND);
    expect(page).not.toMatch(/boggs|committee|\bsrc=|url\(/i);
    const targets = Array.from(page.matchAll(/ id="([^"]*)"/g), ([, id]) => `#${id}`);
    const links = Array.from(page.matchAll(/ href="([^"]*)"/g), ([, link]) => link);
    expect(links).not.toEqual([]);
    expect(links.filter((link) => !targets.includes(link))).toEqual([]);
  });

  it('keeps markup in labels, notes, notations and the title as text', () => {
    const text = `</style><i>Vitis</i> & 'co'`;
    const page = html(
      `<a> a :Concept ; :prefLabel "${text}"@en ; :altLabel "x ${text}"@en ; :scopeNote "${text}" ; :notation "1${text}" .`,
      text,
    );
    expect(page).not.toContain('<i>');
    expect(page.match(/<\/style>/g)).toHaveLength(1);
    expect(page).toContain('&#60;i&#62;Vitis&#60;/i&#62; &#38;');
  });
});
