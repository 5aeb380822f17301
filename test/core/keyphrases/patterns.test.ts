import { expect, it } from 'vitest';
import { writeOut } from '../../../src/core/candidates/spelling';
import { candidatesOf, type PatternId } from '../../../src/core/keyphrases/patterns';
import { collect } from './support';

function found(pattern: PatternId, written: string, maxWords = 5, language = 'en') {
  const { collection, texts } = collect([written], language);
  return candidatesOf(texts[0], { pattern, maxWords }).map(({ starts, ends }) =>
    writeOut(texts[0].tokens.subarray(starts[0], ends[0]), collection.lexicon.texts),
  );
}

it('lets n-grams cross a stop word, and plain ones not', () => {
  expect(found('ngrams', 'the degrees of freedom')).toEqual(['degrees', 'degrees of freedom', 'freedom']);
  expect(found('plain-ngrams', 'the degrees of freedom')).toEqual(['degrees', 'freedom']);
});

it('cuts at stop words and punctuation, and keeps the end of a long run', () => {
  const text = 'A volcanic explosion killed people in the north, officials said.';
  expect(found('between-stop-words', text, 3)).toEqual([
    'explosion killed people',
    'north',
    'officials said',
  ]);
});

it('finds Justeson and Katz’s terms, with one preposition at most', () => {
  expect(found('justeson-katz', 'It has large degrees of freedom of movement.', 6)).toEqual([
    'large degrees',
    'large degrees of freedom',
    'degrees',
    'degrees of freedom',
    'freedom',
    'freedom of movement',
    'movement',
  ]);
});

it('joins adjectives in a glossary item by `and` or `or`, but not nouns', () => {
  expect(found('glossary', 'We sell small and large trucks.')).toEqual([
    'small and large trucks',
    'large trucks',
    'trucks',
  ]);
  expect(found('glossary', 'We sell small but large trucks.')).toEqual(['large trucks', 'trucks']);
  expect(found('glossary', 'We sell cars and trucks.')).toEqual(['cars', 'trucks']);
});

it.each(['justeson-katz', 'glossary'] as const)(
  'gives plain n-grams for %s where there is no tagger',
  (pattern) => {
    expect(found(pattern, 'la pomme de terre et le riz', 5, 'fr')).toEqual([
      'pomme',
      'pomme de terre',
      'terre',
      'riz',
    ]);
  },
);
