import { foldCharacters } from './characters';
import { english } from './english/english';
import { findGaps } from './gaps';
import { splitWords, type WordOffsets } from './split-words';
import { stemmedLanguage } from './stemmed-language';
import type { Gap } from './token';
import type { Language, WordForm } from './word-form';

const MAX_REMEMBERED_FORMS = 400_000;

export interface ReadText extends WordOffsets {
  words: WordForm[];
  gaps: Gap[];
  afterLineHyphen: number[];
}

/** Turns text into words with lemmas. Documents and labels both go through it, so they agree. */
export class WordReader {
  private static readonly readers = new Map<string, WordReader>();
  private readonly forms = new Map<string, WordForm>();
  readonly language: Language;

  private constructor(tag: string) {
    this.language = tag === 'en' ? english() : stemmedLanguage(tag);
  }

  static for(tag: string): WordReader {
    let reader = WordReader.readers.get(tag);
    if (!reader) WordReader.readers.set(tag, (reader = new WordReader(tag)));
    return reader;
  }

  form(written: string): WordForm {
    let form = this.forms.get(written);
    if (!form) {
      if (this.forms.size >= MAX_REMEMBERED_FORMS) this.forms.clear();
      // A copy, since a slice would keep its whole document in memory.
      const copy = [...written].join('');
      this.forms.set(copy, (form = this.language.describe(foldCharacters(copy))));
    }
    return form;
  }

  read(text: string): ReadText {
    const offsets = splitWords(text, this.language.elides);
    const words = offsets.starts.map((start, i) => this.form(text.slice(start, offsets.ends[i])));
    return { ...offsets, words, ...findGaps(text, offsets) };
  }
}
