import type { TitledDocument } from '../candidates/corpus-document';
import { continuesCompound, Gap, gapOf } from '../text/token';

/** A document, ready for extraction. */
export interface Text extends TitledDocument {
  /** Each token's stem, by its number in the collection. 0 for the empty half of a rejoined word. */
  stems: Uint32Array;
  /** Each token's stem, as a hash of its letters. */
  hashes: Int32Array;
}

/** A hash of a phrase's stems. It is the same in every project, so a model may keep it. */
export type PhraseKey = number;

/** The occurrences, in one text, of a run of stems. */
export interface Phrase {
  key: PhraseKey;
  /** Token positions, in the order of the text. Occurrence i runs from `starts[i]` up to `ends[i]`. */
  starts: number[];
  ends: number[];
}

export function hashStem(stem: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < stem.length; i++) hash = Math.imul(hash ^ stem.charCodeAt(i), 0x01000193);
  return stem === '' ? 0 : hash || 1;
}

export function keyOf(hashes: ArrayLike<number>, from: number, to: number): PhraseKey {
  let high = 0;
  let low = 0;
  for (let at = from; at < to; at++) {
    if (hashes[at] === 0) continue;
    high = Math.imul(high ^ (high >>> 13) ^ hashes[at], 0x85ebca6b);
    low = (Math.imul(low, 0x9e3779b1) + hashes[at]) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** Gathers a text's spans into phrases, in the order of their first occurrence. */
export class Phrases extends Map<PhraseKey, Phrase> {
  private readonly text: Text;

  constructor(text: Text) {
    super();
    this.text = text;
  }

  /** Spans must come in the order of the text. */
  add(from: number, to: number): Phrase {
    const key = keyOf(this.text.hashes, from, to);
    let phrase = this.get(key);
    if (!phrase) this.set(key, (phrase = { key, starts: [from], ends: [to] }));
    else {
      phrase.starts.push(from);
      phrase.ends.push(to);
    }
    return phrase;
  }
}

export const stemsOf = ({ stems }: Text, { starts, ends }: Phrase): number[] =>
  [...stems.subarray(starts[0], ends[0])].filter((stem) => stem !== 0);

/** A hyphenated compound is one word of several tokens. So is a word that was rejoined over a line end. */
export const startsWord = ({ tokens, stems }: Text, at: number): boolean =>
  at === 0 || at >= tokens.length || (gapOf(tokens[at]) !== Gap.Hyphen && stems[at] !== 0);

/** Like `startsWord`, but `fine grained` is also kept together. A phrase may begin or end only here. */
export const startsUnit = ({ tokens }: Text, at: number): boolean =>
  at === 0 || at >= tokens.length || !continuesCompound(gapOf(tokens[at]));

export function wordsIn(text: Text, from: number, to: number): number {
  let words = 1;
  for (let at = from + 1; at < to; at++) if (startsWord(text, at)) words++;
  return words;
}
