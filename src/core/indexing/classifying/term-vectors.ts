import { largest, type SparseVector } from '../../learning/sparse';
import { Sums } from '../../learning/sums';
import { Tag, tagOf, wordOf } from '../../text/token';
import { writesCompoundsClosed, type Stems } from '../../text/stems';
import type { Setting, TitledDocument } from '../method';
import { finderFor } from '../subject-finder';

/** The stems that a model knows, from the commonest. */
export interface TermWeights {
  /** A line each, since one string is stored and read far quicker than many. */
  stems: string;
  idf: Float32Array;
}

/** The words that `countOpening` reads. */
const OPENING = 300;
/** A word's first letters join the forms and compounds that a stemmer leaves apart. */
const BEGINNING = 5;
const MOST_TERMS = 300;

let sums = new Sums(0);

/** The weight of a word at this place falls quickly past the length of a title. */
const titular = (at: number): number => 1 / (1 + (at * at) / 500);

/** A document's stems, each with a count in which its first page weighs more, and its first lines most. */
export const countStems = ({ tokens, language }: TitledDocument, setting: Setting): SparseVector =>
  count(tokens, language, setting, (at) => 1 + 5 / (1 + at / 150) + 30 * titular(at));

/** The stems of its first lines alone. */
export const countOpening = ({ tokens, language }: TitledDocument, setting: Setting): SparseVector =>
  count(tokens.subarray(0, OPENING), language, setting, titular);

function count(
  tokens: Uint32Array,
  language: string,
  setting: Setting,
  weightAt: (at: number) => number,
): SparseVector {
  const finder = finderFor(setting);
  const { stems } = finder;
  const words = finder.wordsFor(language);
  // Each word may bring a new stem, and a new beginning.
  const room = stems.texts.length + 2 * tokens.length;
  sums = sums.values.length < room ? new Sums(2 * room) : sums.clear();
  for (let at = 0; at < tokens.length; at++) {
    const stem = tagOf(tokens[at]) <= Tag.Verb ? stems.ofWord(wordOf(tokens[at])) : 0;
    if (stem > 0) sums.add(stem, weightAt(at));
  }
  if (writesCompoundsClosed(language)) {
    const counts = sums.totals();
    sums.places.forEach((stem, i) => {
      const { inflected, parts } = words.kinOf(stem);
      for (const other of inflected) sums.add(other, counts[i]);
      for (const other of parts) sums.add(other, counts[i] / 2);
      sums.add(stems.numberOf(`${stems.texts[stem].slice(0, BEGINNING)}…`), counts[i]);
    });
  }
  return { indices: sums.places.slice(), values: sums.totals() };
}

export function weighTerms(documents: SparseVector[], { texts }: Stems): TermWeights {
  const spread = new Int32Array(texts.length);
  for (const { indices } of documents) for (const stem of indices) spread[stem]++;
  // A word of one document alone links it to no other.
  const kept = [...spread.keys()]
    .filter((stem) => spread[stem] > 1)
    .sort((a, b) => spread[b] - spread[a] || (texts[a] < texts[b] ? -1 : 1));
  return {
    stems: kept.map((stem) => texts[stem]).join('\n'),
    idf: Float32Array.from(kept, (stem) => Math.log((documents.length + 1) / spread[stem]) + 0.5),
  };
}

export type Vectoriser = (counts: SparseVector) => SparseVector;

/** Turns counts into TF×IDF vectors of unit length, over a model's terms in their order. */
export function vectoriser({ stems: known, idf }: TermWeights, stems: Stems): Vectoriser {
  const numbers = idf.length > 0 ? known.split('\n').map((stem) => stems.numberOf(stem)) : [];
  const terms = new Int32Array(stems.texts.length).fill(-1);
  numbers.forEach((stem, term) => (terms[stem] = term));
  return ({ indices, values }) => {
    const own = indices.map((stem) => (stem < terms.length ? terms[stem] : -1));
    const weights = values.map((count, i) => (own[i] < 0 ? 0 : idf[own[i]] * Math.sqrt(count)));
    const kept = largest(weights, MOST_TERMS).sort((a, b) => own[a] - own[b]);
    const length = Math.sqrt(kept.reduce((sum, i) => sum + weights[i] ** 2, 0));
    return {
      indices: new Int32Array(kept.map((i) => own[i])),
      values: new Float32Array(kept.map((i) => weights[i] / length)),
    };
  };
}
