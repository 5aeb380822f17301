import { ABSENT, KeyTable } from '../../key-table';
import { permutation, seeded } from '../../learning/random';
import type { Progress } from '../../progress';
import type { KeyphraseExample } from '../method';
import type { PhraseKey } from '../phrases';

/** How many training documents have a phrase in their text, among their keywords, and in both. */
export interface Use {
  inText: number;
  asKeyword: number;
  inBoth: number;
}

/** What a model keeps of its training documents. */
export interface Uses {
  documents: number;
  keys: Float64Array;
  /** Three for each key, in the order of `Use`. */
  counts: Uint32Array;
}

export interface Holdings {
  /** Each once. */
  phrases: Iterable<PhraseKey>;
  keywords: ReadonlySet<PhraseKey>;
}

/** Phrases are counted in this many words of the examples at most. */
export const MOST_COUNTED = 3_000_000;

const UNSEEN: Use = { inText: 0, asKeyword: 0, inBoth: 0 };

/** Most phrases are in one document and no one's keyword. Without them a model is many times smaller. */
const isWorthKeeping = (inText: number, asKeyword: number): boolean => inText > 1 || asKeyword > 0;

/** A seeded sample, which a larger budget only extends. */
export function sampleOf(examples: KeyphraseExample[], words: number): KeyphraseExample[] {
  const sample: KeyphraseExample[] = [];
  for (const i of permutation(examples.length, seeded(1))) {
    if (words <= 0) break;
    sample.push(examples[i]);
    words -= examples[i].text.tokens.length;
  }
  return sample;
}

export function countUses(
  examples: KeyphraseExample[],
  holdingsOf: (example: KeyphraseExample) => Holdings,
  progress: Progress,
): Uses {
  const places = new KeyTable();
  const keys: PhraseKey[] = [];
  const counts: number[] = [];
  const placeOf = (key: PhraseKey): number => {
    let place = places.get((key / 2 ** 32) | 0, key | 0);
    if (place === ABSENT) {
      places.set((key / 2 ** 32) | 0, key | 0, (place = keys.push(key) - 1));
      counts.push(0, 0, 0);
    }
    return 3 * place;
  };
  examples.forEach((example, i) => {
    progress(i / examples.length);
    const { phrases, keywords } = holdingsOf(example);
    for (const key of keywords) counts[placeOf(key) + 1]++;
    for (const key of phrases) {
      const at = placeOf(key);
      counts[at]++;
      if (keywords.has(key)) counts[at + 2]++;
    }
  });
  const kept = [...keys.keys()].filter((i) => isWorthKeeping(counts[3 * i], counts[3 * i + 1]));
  return {
    documents: examples.length,
    keys: Float64Array.from(kept, (i) => keys[i]),
    counts: Uint32Array.from(kept.flatMap((i) => counts.slice(3 * i, 3 * i + 3))),
  };
}

/**
 * For a phrase of a text. Where that text was itself counted, its `own` keywords are given and it is left out,
 * or a learner would find that every right answer is already known as a keyword.
 */
export type UseOf = (key: PhraseKey, own?: ReadonlySet<PhraseKey>) => Use;

export function usesIn({ keys, counts }: Uses): UseOf {
  const places = new KeyTable(KeyTable.emptySlots(keys.length));
  keys.forEach((key, place) => places.set((key / 2 ** 32) | 0, key | 0, place));
  return (key, own) => {
    const place = places.get((key / 2 ** 32) | 0, key | 0);
    if (place === ABSENT) return UNSEEN;
    const isOwn = own?.has(key) ? 1 : 0;
    const inText = counts[3 * place] - (own ? 1 : 0);
    const asKeyword = counts[3 * place + 1] - isOwn;
    return isWorthKeeping(inText, asKeyword)
      ? { inText, asKeyword, inBoth: counts[3 * place + 2] - isOwn }
      : UNSEEN;
  };
}
