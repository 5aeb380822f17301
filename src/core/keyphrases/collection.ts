import type { TitledDocument } from '../candidates/corpus-document';
import type { FrequencyList } from '../candidates/frequency-list';
import { ABSENT, KeyTable } from '../key-table';
import type { LexiconPage } from '../text/lexicon';
import { Stems } from '../text/stems';
import { Gap, gapOf, wordOf } from '../text/token';
import { WordReader } from '../text/word-reader';
import { eachNgram } from './patterns';
import { hashStem, keyOf, type Phrase, type PhraseKey, type Text } from './phrases';

/** With fewer documents than this, their own frequencies say little. */
export const FEWEST_DOCUMENTS = 20;
/** A passage ends with the sentence that brings it to this many words. */
const PASSAGE = 60;
/** General frequencies become IDF as if documents were this long. */
const TYPICAL_DOCUMENT = 500;
/** Longer phrases are taken to be in one document only. */
const LONGEST_COUNTED = 4;

/** The documents that a text's phrases are weighed against. Statistics are gathered when first asked for. */
export class Collection {
  readonly lexicon: LexiconPage;
  readonly stems: Stems;
  /** Whether passages stand in for documents, and IDF in English comes from general language. */
  readonly isSmall: boolean;
  private readonly documents: TitledDocument[];
  private readonly general: FrequencyList | undefined;
  private readonly hashes: number[] = [];
  private readonly texts = new WeakMap<TitledDocument, Text>();
  private prepared: Text[] | undefined;
  private spread: { numbers: KeyTable; counts: number[] } | undefined;

  /** `general` is needed only for a small collection. */
  constructor(documents: TitledDocument[], lexicon: LexiconPage, general?: FrequencyList) {
    this.documents = documents;
    this.lexicon = lexicon;
    this.general = general;
    this.stems = new Stems(lexicon);
    this.isSmall = documents.length < FEWEST_DOCUMENTS;
  }

  /** Its documents or, where it is small, their passages. */
  get units(): Text[] {
    return (this.prepared ??= this.documents
      .map((document) => this.textOf(document))
      .flatMap((text) => (this.isSmall ? passagesOf(text) : text)));
  }

  /** For any document over the same lexicon, in the collection or not. */
  textOf(document: TitledDocument): Text {
    let text = this.texts.get(document);
    if (!text) {
      const { tokens } = document;
      const stems = new Uint32Array(tokens.length);
      const hashes = new Int32Array(tokens.length);
      for (let at = 0; at < tokens.length; at++)
        hashes[at] = this.hashOf((stems[at] = this.stems.ofWord(wordOf(tokens[at]))));
      this.texts.set(document, (text = { ...document, stems, hashes }));
    }
    return text;
  }

  /** The key that a written phrase would have in a text. */
  keyOf(phrase: string, language: string): PhraseKey {
    const { words } = WordReader.for(language).read(phrase);
    const hashes = words.map(({ text, lemma }) => this.hashOf(this.stems.of(text, lemma, language)));
    return keyOf(hashes, 0, hashes.length);
  }

  /** The number of units that have the phrase, and at least 1. */
  unitsWith(key: PhraseKey): number {
    const { numbers, counts } = (this.spread ??= this.countUnits());
    const number = numbers.get((key / 2 ** 32) | 0, key | 0);
    return number === ABSENT ? 1 : counts[number];
  }

  /** Above zero, in natural logarithms. */
  idf(text: Text, { key, starts, ends }: Phrase): number {
    return this.idfOfSpan(text, starts[0], ends[0], key);
  }

  idfOfSpan(text: Text, from: number, to: number, key: PhraseKey = keyOf(text.hashes, from, to)): number {
    const rate = this.generalRate(text, from, to);
    if (rate !== undefined) return Math.log1p(1 / (TYPICAL_DOCUMENT * rate));
    return Math.log((this.units.length + 1) / this.unitsWith(key));
  }

  /** A span's occurrences in one word of general language, where that stands in for the collection. */
  generalRate(text: Text, from: number, to: number): number | undefined {
    if (!this.isSmall || !this.general || text.language !== 'en') return undefined;
    return Math.max(this.general.rateOf(text.tokens.subarray(from, to), this.lexicon), 1e-6);
  }

  private hashOf(stem: number): number {
    while (this.hashes.length <= stem) this.hashes.push(hashStem(this.stems.texts[this.hashes.length]));
    return this.hashes[stem];
  }

  private countUnits(): { numbers: KeyTable; counts: number[] } {
    const numbers = new KeyTable();
    const counts: number[] = [];
    const lastUnit: number[] = [];
    this.units.forEach((text, unit) => {
      const count = (from: number, to: number): void => {
        const key = keyOf(text.hashes, from, to);
        let number = numbers.get((key / 2 ** 32) | 0, key | 0);
        if (number === ABSENT) numbers.set((key / 2 ** 32) | 0, key | 0, (number = counts.push(0) - 1));
        if (lastUnit[number] !== unit) counts[number]++;
        lastUnit[number] = unit;
      };
      eachNgram(text, LONGEST_COUNTED, count);
      // The halves of a compound are words too.
      for (let at = 1; at < text.tokens.length; at++) {
        if (gapOf(text.tokens[at]) !== Gap.Hyphen) continue;
        count(at - 1, at);
        count(at, at + 1);
      }
    });
    return { numbers, counts };
  }
}

function passagesOf({ tokens, stems, hashes, language }: Text): Text[] {
  const passages: Text[] = [];
  for (let from = 0, to = 1; from < tokens.length; from = to++) {
    while (to < tokens.length && (to - from < PASSAGE || gapOf(tokens[to]) !== Gap.Sentence)) to++;
    passages.push({
      tokens: tokens.subarray(from, to),
      stems: stems.subarray(from, to),
      hashes: hashes.subarray(from, to),
      language,
      titleEnd: 0,
      definitions: [],
      otherReadings: [],
    });
  }
  return passages;
}
