import { stemmer as stemEnglish } from 'stemmer';
import { foldCharacters } from '../text/characters';
import { stemmerFor } from '../text/stemmed-language';

export type Matching = 'stemmed' | 'exact';

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

/** Runs of letters and digits, in lower case. In a script without spaces, each character stands alone. */
export const plainWords = (text: string): string[] =>
  foldCharacters(text)
    .toLowerCase()
    .replace(UNSPACED, ' $& ')
    .match(/[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*/gu) ?? [];

/** A hyphenated compound is one word, as it is for a method's limit on length. */
export const lengthInWords = (phrase: string): number => phrase.trim().split(/\s+/).length;

/** A phrase that people or a method gave. */
export interface KeyedPhrase {
  written: string;
  /** Two phrases match when their keys are the same. */
  key: string;
  stems: string[];
}

/**
 * Decides which phrases of one language match. It reads only their spelling, by the rule of published comparisons,
 * so it favours no method's own analysis and can judge a phrase that is not in the text.
 */
export class PhraseMatcher {
  private readonly matching: Matching;
  private readonly stemmer: (word: string) => string;
  private readonly stems = new Map<string, string>();

  constructor(language: string, matching: Matching) {
    this.matching = matching;
    this.stemmer = language === 'en' ? stemEnglish : stemmerFor(language);
  }

  formOf(word: string): string {
    return this.matching === 'exact' ? word : this.stemOf(word);
  }

  /** In order, without repeats or phrases that have no words. Stemming a stem can shorten it again, hence `areStems`. */
  read(phrases: readonly string[], areStems: boolean = false): KeyedPhrase[] {
    const distinct = new Map<string, KeyedPhrase>();
    for (const written of phrases) {
      const words = plainWords(written);
      const stems = areStems ? words : words.map((word) => this.stemOf(word));
      const key = (this.matching === 'exact' ? words : stems).join(' ');
      if (key && !distinct.has(key)) distinct.set(key, { written, key, stems });
    }
    return [...distinct.values()];
  }

  private stemOf(word: string): string {
    let stem = this.stems.get(word);
    if (stem === undefined) this.stems.set(word, (stem = this.stemmer(word) || word));
    return stem;
  }
}

/** One matcher for each language that is asked for. */
export function matchersFor(matching: Matching): (language: string) => PhraseMatcher {
  const matchers = new Map<string, PhraseMatcher>();
  return (language) => {
    let matcher = matchers.get(language);
    if (!matcher) matchers.set(language, (matcher = new PhraseMatcher(language, matching)));
    return matcher;
  };
}
