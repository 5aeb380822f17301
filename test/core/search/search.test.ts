import fc from 'fast-check';
import { expect, it } from 'vitest';
import { excerptOf, findSpans } from '../../../src/core/search/matches';
import { numberForms } from '../../../src/core/search/plurals';
import { parseSearch, soughtTerms } from '../../../src/core/search/query';
import { foldedWords, indexable } from '../../../src/core/search/words';

const terms = (search: string) => soughtTerms(parseSearch(search)!);
const marked = (search: string, text: string) =>
  findSpans(text, terms(search)).map(({ start, end }) => text.slice(start, end));

it.each([
  ['foret', '😀 La FORÊT, la fore\u0302t et les forêts', ['FORÊT', 'fore\u0302t', 'forêts']],
  ['field strasse', 'İ ﬁeld in der Straße', ['ﬁeld', 'Straße']],
  ['cooperation', 'co\u00adoperation', ['co\u00adoperation']],
  ['οδος', 'Η ΟΔΌΣ', ['ΟΔΌΣ']],
  ['学习', '基于深度学习的BERT模型', ['学习']],
  ['bert', '基于深度学习的BERT模型', ['BERT']],
  ['ガス', 'カスと ｶﾞｽ', ['ｶﾞｽ']],
  ['도서관', '도서관에서', ['도서관']],
  ['"neural network" net*', 'Neural\nnetworks, a network neural', ['Neural\nnetworks', 'network']],
  ['"network"', 'networks and a network', ['network']],
  ['bog -fen', 'bog and fen', ['bog']],
  ['e-mail', 'E mail, not mail', ['E mail']],
])('marks %s where the text has it', (search, text, expected) => {
  expect(marked(search, text)).toEqual(expected);
});

it('goes from singular to plural and back', () => {
  const pairs =
    'bee/bees box/boxes library/libraries analysis/analyses corpus/corpora index/indices woman/women child/children leaf/leaves journal/journaux llm/llms';
  for (const [one, many] of pairs.split(' ').map((pair) => pair.split('/'))) {
    expect(numberForms(one)).toContain(many);
    expect(numberForms(many)).toContain(one);
  }
  for (const [word, other] of [
    ['new', 'news'],
    ['news', 'new'],
    ['rates', 'rat'],
    ['as', 'a'],
    ['less', 'les'],
  ])
    expect(numberForms(word)).not.toContain(other);
});

it('gives SQLite the same words that it highlights', () => {
  const unit = fc.oneof(fc.constantFrom(...'aZ9 -é’'), fc.string({ unit: 'binary', maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const tokens = indexable(text).match(/[A-Za-z0-9\x80-\uffff]+/g) ?? [];
      expect(tokens.map((token) => token.replace(/[A-Z]/g, (c) => c.toLowerCase()))).toEqual(
        foldedWords(text),
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('quotes the passage that has most of the words', () => {
  const filler = 'And so it went on. '.repeat(20);
  const text = `A bog. ${filler}The raised\nbog holds carbon. ${filler}`;
  const { text: line, marks, at } = excerptOf(text, terms('carbon bog'))!;
  expect(line).toMatch(/^….*The raised bog holds carbon\..*…$/);
  expect(marks.map(({ start, end }) => line.slice(start, end))).toEqual(['bog', 'carbon']);
  expect(at).toBe(text.indexOf('bog holds'));
  expect(excerptOf(text, terms('fen'))).toBeNull();
});
