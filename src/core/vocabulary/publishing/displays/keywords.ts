import { languageTag } from '../../../text/language-tags';
import { stemmedLanguage } from '../../../text/stemmed-language';

export interface Keyword {
  /** In lower case. */
  word: string;
  at: [start: number, end: number];
}

/** The published English list holds words such as `research` and `information`, which people look up. */
const ENGLISH_STOP_WORDS = new Set(
  'an and as at between by for from in into its of on or the their through to versus via vs with within without'.split(
    ' ',
  ),
);
/** Other languages' lists are like it, but their short words are nearly all function words. */
const LONGEST_STOP_WORD = 4;
/** A label as long as a paragraph would otherwise be printed once for each of its words. */
const MOST_KEYWORDS = 20;

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
const stopLists = new Map<string, (word: string) => boolean>();

function stopListFor(language: string): (word: string) => boolean {
  let isStopWord = stopLists.get(language);
  if (isStopWord) return isStopWord;
  const tag = languageTag(language) ?? 'en';
  const other = tag === 'en' ? null : stemmedLanguage(tag);
  isStopWord = (word) =>
    other ? word.length <= LONGEST_STOP_WORD && other.knows(word) : ENGLISH_STOP_WORDS.has(word);
  stopLists.set(language, isStopWord);
  return isStopWord;
}

function wordsOf(text: string): { written: string; index: number }[] {
  if (!UNSPACED.test(text))
    return Array.from(text.matchAll(WORD), ({ 0: written, index }) => ({ written, index }));
  return [...segmenter.segment(text.slice(0, 2000))]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment: written, index }) => ({ written, index }));
}

/** The words that a term files under, once each. A term that has no other files under all its text. */
export function keywordsOf(text: string, language: string): Keyword[] {
  const isStopWord = stopListFor(language);
  const hasLowerCase = /\p{Ll}/u.test(text);
  const keywords = new Map<string, Keyword>();
  for (const { written, index } of wordsOf(text)) {
    const word = written.toLowerCase();
    // The IT of “IT services” is no pronoun.
    const isAcronym = hasLowerCase && /^\p{Lu}{2,}$/u.test(written);
    const end = index + written.length;
    const isElided = /['’]/.test(text[end] ?? '') && word.length <= 2;
    if (/^\p{LC}$/u.test(written) || isElided || (isStopWord(word) && !isAcronym) || keywords.has(word))
      continue;
    if (keywords.set(word, { word, at: [index, end] }).size === MOST_KEYWORDS) break;
  }
  return keywords.size > 0 ? [...keywords.values()] : [{ word: text.toLowerCase(), at: [0, text.length] }];
}
