import { stemmer as stemEnglish } from 'stemmer';
import { looksLikeAcronym } from './characters';
import type { LexiconPage } from './lexicon';
import { stemmerFor } from './stemmed-language';

/** Languages that write a compound as one word. */
const COMPOUNDING = new Set('af da de et fi hu is nb nl nn no sv'.split(' '));

export const writesCompoundsClosed = (language: string): boolean => COMPOUNDING.has(language);

/** Numbers the stems of a lexicon's words, and of labels, as they are met. */
export class Stems {
  readonly texts: string[] = [''];
  private readonly lexicon: LexiconPage;
  private readonly numbers = new Map<string, number>([['', 0]]);
  private readonly byLemma = new Map<string, number>();
  private readonly byWord: Int32Array;
  private readonly stemmers = new Map<string, (word: string) => string>();

  constructor(lexicon: LexiconPage) {
    this.lexicon = lexicon;
    this.byWord = new Int32Array(lexicon.texts.length).fill(-1);
  }

  ofWord(word: number): number {
    if (this.byWord[word] < 0) {
      const { texts, lemmas, languages } = this.lexicon;
      this.byWord[word] = this.of(texts[word], lemmas[word], languages[word]);
    }
    return this.byWord[word];
  }

  of(text: string, lemma: string, language: string): number {
    // Outside English a lemma is a stem already, unless short capitals such as TERRE were taken for an acronym.
    if (language !== 'en') return this.numberOf(looksLikeAcronym(text) ? this.stem(lemma, language) : lemma);
    let number = this.byLemma.get(lemma);
    if (number === undefined) this.byLemma.set(lemma, (number = this.numberOf(stemEnglish(lemma))));
    return number;
  }

  numberOf(stem: string): number {
    let number = this.numbers.get(stem);
    if (number === undefined) this.numbers.set(stem, (number = this.texts.push(stem) - 1));
    return number;
  }

  private stem(word: string, language: string): string {
    let stemmer = this.stemmers.get(language);
    if (!stemmer) this.stemmers.set(language, (stemmer = stemmerFor(language)));
    return stemmer(word);
  }
}
