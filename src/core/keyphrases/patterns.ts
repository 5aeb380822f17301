import { z } from 'zod';
import { hasTags } from '../candidates/corpus-document';
import { largest } from '../learning/sparse';
import { continuesPhrase, fitsNounPhrase, isContentWord, isNoun, Tag, tagOf } from '../text/token';
import { hashStem, Phrases, startsUnit, startsWord, wordsIn, type Phrase, type Text } from './phrases';

type Found = (from: number, to: number) => void;

/** Reports each candidate's span, in the order of the text. */
type Pattern = (text: Text, maxWords: number, found: Found) => void;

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
export function nounPhraseSpans(text: Text, found: Found): void {
  const { tokens } = text;
  for (let from = 0, end = 1; from < tokens.length; from = end++) {
    if (!fitsNounPhrase(tagOf(tokens[from]))) continue;
    while (end - from < LONGEST && continuesPhrase(tokens, end) && fitsNounPhrase(tagOf(tokens[end]))) end++;
    let to = end;
    while (to > from && !isNoun(tagOf(tokens[to - 1])) && tagOf(tokens[to - 1]) !== Tag.Untagged) to--;
    if (to > from) found(from, to);
  }
}

/** A span that is too long keeps its last words, which hold its head. */
function lastWords(text: Text, maxWords: number, found: Found): Found {
  return (from, to) => {
    while (from < to && (!startsUnit(text, from) || wordsIn(text, from, to) > maxWords)) from++;
    if (from < to) found(from, to);
  };
}

const nounPhrases: Pattern = (text, maxWords, found) =>
  nounPhraseSpans(text, lastWords(text, maxWords, found));

/** Each longest run without a stop word. */
const betweenStopWords: Pattern = (text, maxWords, found) => {
  const { tokens } = text;
  const shortened = lastWords(text, maxWords, found);
  for (let from = 0, to = 1; from < tokens.length; from = to++) {
    if (!isContentWord(tagOf(tokens[from]))) continue;
    while (to - from < LONGEST && continuesPhrase(tokens, to) && isContentWord(tagOf(tokens[to]))) to++;
    shortened(from, to);
  }
};

const JOINING = ['and', 'or'].map(hashStem);

/** N for a noun, A for an adjective or participle, P for a preposition, and C for `and` and `or`. */
function letterOf({ tokens, hashes }: Text, at: number): string {
  const tag = tagOf(tokens[at]);
  if (fitsNounPhrase(tag)) return isNoun(tag) ? 'N' : 'A';
  if (tag === Tag.Link || tag === Tag.Preposition) return 'P';
  return tag === Tag.Conjunction && JOINING.includes(hashes[at]) ? 'C' : '-';
}

/** The n-grams whose parts of speech spell the expression. */
function matching(expression: RegExp): Pattern {
  return (text, maxWords, found) =>
    ngrams(text, maxWords, (from, to) => {
      if (!isNoun(tagOf(text.tokens[to - 1])) || !fitsNounPhrase(tagOf(text.tokens[from]))) return;
      let letters = '';
      for (let at = from; at < to; at++) if (startsUnit(text, at)) letters += letterOf(text, at);
      if (expression.test(letters)) found(from, to);
    });
}

/** The n-grams that cross no stop word, but for the likes of `de` and `de la` where there is no tagger. */
const plainNgrams: Pattern = (text, maxWords, found) => {
  const crosses = (at: number): boolean => {
    const tag = tagOf(text.tokens[at]);
    if (isContentWord(tag)) return true;
    return (
      !hasTags(text) && (tag === Tag.Link || (tag === Tag.Article && tagOf(text.tokens[at - 1]) === Tag.Link))
    );
  };
  ngrams(text, maxWords, (from, to) => {
    for (let at = from + 1; at < to - 1; at++) if (!crosses(at)) return;
    found(from, to);
  });
};

/** In tokens. A list without commas, or a chain of hyphens, can otherwise be a phrase of any length. */
const LONGEST = 24;

const PATTERNS = {
  ngrams,
  'plain-ngrams': plainNgrams,
  'noun-phrases': nounPhrases,
  'between-stop-words': betweenStopWords,
  // The paper's ((A|N)+|((A|N)*(NP)?)(A|N)*)N, in short.
  'justeson-katz': matching(/^(?:[AN]*NP)?[AN]*N$/),
  // Park, Byrd and Boguraev let a conjunction join two adjectives.
  glossary: matching(/^(?:A+CA)?[AN]*N$/),
} satisfies Record<string, Pattern>;

const PATTERN_NAMES: Record<PatternId, string> = {
  ngrams: 'Any run of words (n-grams)',
  'plain-ngrams': 'Runs of words with no stop word',
  'noun-phrases': 'Noun phrases',
  'between-stop-words': 'Words between stop words',
  'justeson-katz': 'Technical terms (Justeson and Katz)',
  glossary: 'Glossary terms (Park)',
};
export type PatternId = keyof typeof PATTERNS;

const NEED_TAGS: PatternId[] = ['justeson-katz', 'glossary'];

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
      .meta({ title: 'Candidates', labels: PATTERN_NAMES }),
    maxWords: maxWordsOption(maxWords),
  });

/** In the order of their first occurrence. */
export function candidatesOf(text: Text, { pattern, maxWords }: CandidateOptions): Phrase[] {
  const phrases = new Phrases(text);
  const find = hasTags(text) || !NEED_TAGS.includes(pattern) ? PATTERNS[pattern] : plainNgrams;
  find(text, maxWords, (from, to) => phrases.add(from, to));
  return [...phrases.values()];
}

/** Where there are too many candidates, it keeps the most frequent, and of those the earliest. */
export function commonestCandidates(
  text: Text,
  options: CandidateOptions & { mostCandidates: number },
): Phrase[] {
  const all = candidatesOf(text, options);
  const counts = Float32Array.from(all, ({ starts }) => starts.length);
  return largest(counts, options.mostCandidates).map((i) => all[i]);
}

export const eachNgram = ngrams;
