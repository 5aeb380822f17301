import type { Gap, Tag } from './token';

/** A word as written, with what its language knows about it. One object serves all its occurrences. */
export interface WordForm {
  /** As written, with characters folded. */
  text: string;
  /** In lower case: the lemma in English, and the stem in other languages. */
  lemma: string;
  /** Its id in the lexicon that it was last added to, kept here to spare a look-up for every token. */
  lexicon: object | null;
  id: number;
}

/** What the analyser needs from a language. */
export interface Language<Form extends WordForm = WordForm> {
  tag: string;
  /** Whether `l'eau` is two words. */
  elides: boolean;
  describe(text: string): Form;
  /** Whether a dictionary has this lower-case word. */
  knows(word: string): boolean;
  /** May bind words into compounds by changing `gaps`. */
  tagWords(words: Form[], gaps: Gap[], capitalsForced: boolean[]): Tag[];
}
