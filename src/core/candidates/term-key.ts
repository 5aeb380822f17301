/**
 * A term's key is a 64-bit polynomial hash of its lemmas written together without spaces. So
 * `pre-training`, `pre training` and `pretraining` have one key, a phrase's key follows from its
 * words' in two multiplications, and an acronym can simply take the key of its long form.
 */
export interface TermKey {
  high: number;
  low: number;
  /** In characters. */
  length: number;
}

const HIGH_BASE = 0x01000193;
const LOW_BASE = 0x9e3779b1 | 0;

/** No term is this long. Lengths are capped here, which keeps the tables of powers small. */
const LONGEST_KEY = 255;

function powersOf(base: number): Int32Array {
  const powers = new Int32Array(LONGEST_KEY + 1).fill(1);
  for (let n = 1; n <= LONGEST_KEY; n++) powers[n] = Math.imul(powers[n - 1], base);
  return powers;
}

const HIGH_POWERS = powersOf(HIGH_BASE);
const LOW_POWERS = powersOf(LOW_BASE);

export const extendHigh = (high: number, next: number, nextLength: number): number =>
  (Math.imul(high, HIGH_POWERS[nextLength]) + next) | 0;
export const extendLow = (low: number, next: number, nextLength: number): number =>
  (Math.imul(low, LOW_POWERS[nextLength]) + next) | 0;

export const EMPTY_KEY: TermKey = { high: 0, low: 0, length: 0 };

export function keyOfLemma(lemma: string): TermKey {
  const length = Math.min(lemma.length, LONGEST_KEY);
  let high = 0;
  let low = 0;
  for (let i = 0; i < length; i++) {
    high = (Math.imul(high, HIGH_BASE) + lemma.charCodeAt(i)) | 0;
    low = (Math.imul(low, LOW_BASE) + lemma.charCodeAt(i)) | 0;
  }
  return { high, low, length };
}

export function joinKeys(first: TermKey, second: TermKey): TermKey {
  return {
    high: extendHigh(first.high, second.high, second.length),
    low: extendLow(first.low, second.low, second.length),
    length: Math.min(first.length + second.length, LONGEST_KEY),
  };
}

export const sameKey = (a: TermKey, b: TermKey): boolean => a.high === b.high && a.low === b.low;
export const keyName = ({ high, low }: Pick<TermKey, 'high' | 'low'>): string => `${high >>> 0}.${low >>> 0}`;
