import { InputError } from '../errors';
import { EMPTY_WORD, MAX_WORDS } from './token';

/** Words in the order of their ids. */
export interface LexiconPage {
  languages: string[];
  texts: string[];
  lemmas: string[];
}

/** Every word as written, by language, with its lemma. It only grows, so an id never changes. */
export class Lexicon implements LexiconPage {
  readonly languages: string[] = [''];
  readonly texts: string[] = [''];
  readonly lemmas: string[] = [''];
  /** Built on demand: those who only read never need it. */
  private readonly ids = new Map<string, Map<string, number>>();
  private indexed = 1;

  get size(): number {
    return this.texts.length;
  }

  private intern(language: string, text: string, lemma: string): number {
    for (; this.indexed < this.size; this.indexed++) {
      this.idsIn(this.languages[this.indexed]).set(this.texts[this.indexed], this.indexed);
    }
    return this.idsIn(language).get(text) ?? this.add(language, text, lemma);
  }

  /** Adds a word without asking whether it is there. `merge` makes one of any that were added twice. */
  add(language: string, text: string, lemma: string): number {
    if (text === '') return EMPTY_WORD;
    if (this.size === MAX_WORDS) {
      throw new InputError(
        'The project has reached its limit of 16 million different words. Start another project.',
      );
    }
    this.languages.push(language);
    this.lemmas.push(lemma);
    return this.texts.push(text) - 1;
  }

  /** Interns a whole other lexicon, and returns each of its words' ids here. */
  merge(other: LexiconPage): Uint32Array {
    return Uint32Array.from(other.texts, (text, i) => this.intern(other.languages[i], text, other.lemmas[i]));
  }

  append(page: LexiconPage): void {
    for (let i = 0; i < page.texts.length; i++) {
      this.languages.push(page.languages[i]);
      this.texts.push(page.texts[i]);
      this.lemmas.push(page.lemmas[i]);
    }
  }

  pageFrom(first: number): LexiconPage {
    return {
      languages: this.languages.slice(first),
      texts: this.texts.slice(first),
      lemmas: this.lemmas.slice(first),
    };
  }

  private idsIn(language: string): Map<string, number> {
    let ids = this.ids.get(language);
    if (!ids) this.ids.set(language, (ids = new Map()));
    return ids;
  }
}
