import { ABSENT, KeyTable } from '../../key-table';
import { keyOf, type Phrase, type Text } from '../phrases';
import { eachSpan, Stance, WHOLE } from './spans';

/** A phrase, with how its occurrences stand. Numbers count occurrences. */
export interface Candidate extends Phrase {
  words: number;
  isLinked: boolean;
  nominal: number;
  opening: number;
  closing: number;
  whole: number;
  isWholeInTitle: boolean;
  /** The occurrence that best shows its grammar. */
  shown: number;
  /** The candidates that are one word shorter, at the end and at the start. */
  prefix: Candidate | undefined;
  suffix: Candidate | undefined;
  /** Occurrences of the commonest noun phrase that is one word longer. */
  nested: number;
}

/** A text with no title is taken to open with one of this many words. */
const LEAD = 12;
/** A phrase that first comes after this many words must recur. */
const LATE = 1000;

export const leadOf = ({ titleEnd }: Text): number => titleEnd || LEAD;

const numbers = new KeyTable();

/** In the order of their first occurrence. */
export function gatherCandidates(text: Text, maxWords: number): Candidate[] {
  const candidates: Candidate[] = [];
  numbers.reset(2 * text.tokens.length);
  const endingAt: (Candidate | undefined)[] = new Array<undefined>(text.tokens.length + 1).fill(undefined);
  const lead = leadOf(text);
  let previous: Candidate | undefined;
  let previousFrom = -1;
  eachSpan(text, maxWords, (from, to, stance, words) => {
    const key = keyOf(text.hashes, from, to);
    const number = numbers.get((key / 2 ** 32) | 0, key | 0);
    let candidate: Candidate;
    if (number === ABSENT) {
      candidate = {
        key,
        starts: [from],
        ends: [to],
        words,
        isLinked: (stance & Stance.Linked) !== 0,
        nominal: 0,
        opening: 0,
        closing: 0,
        whole: 0,
        isWholeInTitle: false,
        shown: 0,
        prefix: from === previousFrom ? previous : undefined,
        suffix: undefined,
        nested: 0,
      };
      numbers.set((key / 2 ** 32) | 0, key | 0, candidates.push(candidate) - 1);
    } else {
      candidate = candidates[number];
      candidate.starts.push(from);
      candidate.ends.push(to);
    }
    if (stance & Stance.Nominal && candidate.nominal++ === 0) candidate.shown = candidate.starts.length - 1;
    if (stance & Stance.Opens) candidate.opening++;
    if (stance & Stance.Closes) candidate.closing++;
    if ((stance & WHOLE) === WHOLE) {
      candidate.whole++;
      candidate.isWholeInTitle ||= from < lead;
    }
    const longer = endingAt[to];
    if (longer) longer.suffix ??= candidate;
    endingAt[to] = previous = candidate;
    previousFrom = from;
  });
  for (const { prefix, suffix, nominal } of candidates) {
    if (prefix) prefix.nested = Math.max(prefix.nested, nominal);
    if (suffix) suffix.nested = Math.max(suffix.nested, nominal);
  }
  const likely = candidates.filter(({ starts }) => starts.length > 1 || starts[0] < LATE);
  return likely.length > 0 ? likely : candidates;
}
