import { ABSENT, KeyTable } from '../key-table';
import { foldCharacters } from './characters';
import { english } from './english/english';
import { findGaps } from './gaps';
import { splitWords, type WordOffsets } from './split-words';
import { stemmedLanguage } from './stemmed-language';
import type { Gap } from './token';
import type { Language, WordForm } from './word-form';

const MAX_REMEMBERED_FORMS = 400_000;
/** V8 copies a shorter slice by itself. */
const SHORTEST_SLICE = 13;

export interface ReadText extends WordOffsets {
  words: WordForm[];
  gaps: Gap[];
  afterLineHyphen: number[];
}

/** Turns text into words with lemmas. Documents and labels both go through it, so they agree. */
export class WordReader {
  private static readonly readers = new Map<string, WordReader>();
  private forms: WordForm[] = [];
  private formByHash = new KeyTable();
  readonly language: Language;

  private constructor(tag: string) {
    this.language = tag === 'en' ? english() : stemmedLanguage(tag);
  }

  static for(tag: string): WordReader {
    let reader = WordReader.readers.get(tag);
    if (!reader) WordReader.readers.set(tag, (reader = new WordReader(tag)));
    return reader;
  }

  /** The word from `start` up to `end`. It is looked up by a 64-bit hash, which spares making a string of it. */
  form(text: string, start: number = 0, end: number = text.length): WordForm {
    let high = 0x811c9dc5 | 0;
    let low = end - start;
    for (let i = start; i < end; i++) {
      high = Math.imul(high ^ text.charCodeAt(i), 0x01000193);
      low = (Math.imul(low, 0x9e3779b1) + text.charCodeAt(i)) | 0;
    }
    const known = this.formByHash.get(high, low);
    if (known !== ABSENT) return this.forms[known];

    if (this.forms.length >= MAX_REMEMBERED_FORMS) [this.forms, this.formByHash] = [[], new KeyTable()];
    // A copy, since a slice would keep its whole document in memory.
    const form = this.language.describe(
      foldCharacters(
        end - start < SHORTEST_SLICE ? text.slice(start, end) : [...text.slice(start, end)].join(''),
      ),
    );
    this.formByHash.set(high, low, this.forms.push(form) - 1);
    return form;
  }

  read(text: string): ReadText {
    const offsets = splitWords(text, this.language.elides);
    const words = offsets.starts.map((start, i) => this.form(text, start, offsets.ends[i]));
    return { ...offsets, words, ...findGaps(text, offsets) };
  }
}
