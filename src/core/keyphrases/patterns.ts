import { z } from 'zod';
import { hasTags } from '../candidates/corpus-document';
import { continuesPhrase, fitsNounPhrase, isContentWord, isNoun, Tag, tagOf } from '../text/token';
import { Phrases, startsUnit, startsWord, wordsIn, type Phrase, type Text } from './phrases';

/** Reports each candidate's span, in the order of the text. */
type Pattern = (text: Text, maxWords: number, found: (from: number, to: number) => void) => void;

/** Runs of words within a clause that neither start nor end with a stop word. */
const ngrams: Pattern = (text, maxWords, found) => {
  const { tokens } = text;
  for (let from = 0; from < tokens.length; from++) {
    if (!startsUnit(text, from) || !isContentWord(tagOf(tokens[from]))) continue;
    for (let to = from + 1, words = 1; words <= maxWords && to - from <= LONGEST; to++) {
      if (startsUnit(text, to) && isContentWord(tagOf(tokens[to - 1]))) found(from, to);
      if (!continuesPhrase(tokens, to)) break;
      if (startsWord(text, to)) words++;
    }
  }
};

/** Each longest run of adjectives, participles and nouns, up to its last noun. Without tags, a run between stop words. */
export function nounPhraseSpans(text: Text, found: (from: number, to: number) => void): void {
  const { tokens } = text;
  for (let from = 0, end = 1; from < tokens.length; from = end++) {
    if (!fitsNounPhrase(tagOf(tokens[from]))) continue;
    while (end - from < LONGEST && continuesPhrase(tokens, end) && fitsNounPhrase(tagOf(tokens[end]))) end++;
    let to = end;
    while (to > from && !isNoun(tagOf(tokens[to - 1])) && tagOf(tokens[to - 1]) !== Tag.Untagged) to--;
    if (to > from) found(from, to);
  }
}

/** One that is too long keeps its last words, which hold its head. */
const nounPhrases: Pattern = (text, maxWords, found) =>
  nounPhraseSpans(text, (from, to) => {
    while (from < to && (!startsUnit(text, from) || wordsIn(text, from, to) > maxWords)) from++;
    if (from < to) found(from, to);
  });

/** In tokens. A list without commas, or a chain of hyphens, can otherwise be a phrase of any length. */
const LONGEST = 24;

const PATTERNS = { ngrams, 'noun-phrases': nounPhrases } satisfies Record<string, Pattern>;
export type PatternId = keyof typeof PATTERNS;

export interface CandidateOptions {
  pattern: PatternId;
  maxWords: number;
}

export const maxWordsOption = (maxWords: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).max(10).default(maxWords).meta({ title: 'Most words in a phrase' });

/** The options of a method that lets its candidates be chosen, with its own defaults. */
export const candidateOptions = (
  pattern: PatternId,
  maxWords: number,
): z.ZodObject<{ pattern: z.ZodType<PatternId>; maxWords: z.ZodType<number> }> =>
  z.object({
    pattern: z
      .enum(Object.keys(PATTERNS) as PatternId[])
      .default(pattern)
      .meta({ title: 'Candidates' }),
    maxWords: maxWordsOption(maxWords),
  });

/** In the order of their first occurrence. */
export function candidatesOf(text: Text, { pattern, maxWords }: CandidateOptions): Phrase[] {
  const phrases = new Phrases(text);
  const find = PATTERNS[hasTags(text) || pattern === 'ngrams' ? pattern : 'noun-phrases'];
  find(text, maxWords, (from, to) => phrases.add(from, to));
  return [...phrases.values()];
}

export const eachNgram = ngrams;
