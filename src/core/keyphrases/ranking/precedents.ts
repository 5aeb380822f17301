import { scramble } from '../../key-table';
import type { LexiconPage } from '../../text/lexicon';
import { continuesPhrase, gapOf, tagOf, wordOf } from '../../text/token';
import type { Candidate } from '../evidence/candidates';
import { hashStem, type Text } from '../phrases';

/** Things that a candidate shares with candidates in the examples. */
export const CUES = [
  'phrase',
  'firstWord',
  'lastWord',
  'wordBefore',
  'wordAfter',
  'tags',
  'tagsInContext',
  'prefix',
  'suffix',
  'ending',
  'lastAsWritten',
  'someWord',
] as const;
export const PRECEDENT_FEATURES = [...CUES, 'timesChosen', 'timesExpected', 'worstWord', 'bestWord'] as const;

/** By cue: how often its candidates were chosen, and how often their other features led one to expect it. */
export type Tallies = Map<number, [chosen: number, expected: number]>;

/** Three numbers for each cue: its hash, and its tally. */
export type StoredTallies = Float64Array;

const [PHRASE, FIRST, LAST, BEFORE, AFTER, TAGS, CONTEXT, PART, ENDING, WRITTEN, WORD] = Array.from(
  { length: 11 },
  (_, i) => i + 1,
);
/** A tally starts as if this many had been expected and chosen. */
const DOUBT = 2.5;
const UNSEEN = [0, 0];

/** Thirty bits, which a Map holds without allocating. */
const cue = (kind: number, value: number): number => scramble(Math.imul(kind, 0x9e3779b1), value) >> 2;
const phraseCue = (kind: number, key: number): number => cue(kind, scramble((key / 2 ** 32) | 0, key | 0));

/** One for each of `CUES` but the last, and then one for each word. */
export function cuesOf({ tokens, hashes }: Text, candidate: Candidate, { texts }: LexiconPage): number[] {
  const { key, starts, ends, shown, prefix, suffix } = candidate;
  const [from, to] = [starts[shown], ends[shown]];
  const isOne = +(to - from === 1);
  const [hasBefore, hasAfter] = [from > 0 && continuesPhrase(tokens, from), continuesPhrase(tokens, to)];
  let tags = 0;
  for (let at = from; at < to; at++)
    tags = scramble(tags + 1, 8 * tagOf(tokens[at]) + (at > from ? gapOf(tokens[at]) : 0));
  const around = 32 * (hasBefore ? tagOf(tokens[from - 1]) : 16) + (hasAfter ? tagOf(tokens[to]) : 16);
  const cues = [
    phraseCue(PHRASE, key),
    cue(FIRST, hashes[from] + isOne),
    cue(LAST, hashes[to - 1] + isOne),
    cue(BEFORE, hasBefore ? hashes[from - 1] : gapOf(tokens[from])),
    cue(AFTER, hasAfter ? hashes[to] : to < tokens.length ? gapOf(tokens[to]) : 0),
    cue(TAGS, tags),
    cue(CONTEXT, scramble(tags, around)),
    phraseCue(PART, prefix?.key ?? 0),
    phraseCue(PART + 16, suffix?.key ?? 0),
    cue(ENDING, hashStem(texts[wordOf(tokens[to - 1])].slice(-3)) + isOne),
    cue(WRITTEN, hashStem(texts[wordOf(tokens[to - 1])])),
  ];
  for (let at = from; at < to; at++) if (hashes[at] !== 0) cues.push(cue(WORD, hashes[at]));
  return cues;
}

export function tally(tallies: Tallies, cues: number[], isChosen: boolean, chance: number): void {
  for (const each of cues) {
    const counts = tallies.get(each);
    if (!counts) tallies.set(each, [+isChosen, chance]);
    else {
      counts[0] += +isChosen;
      counts[1] += chance;
    }
  }
}

/** Writes `PRECEDENT_FEATURES` from `at` on. An example is described without its `own` tallies. */
export function describePrecedents(
  cues: number[],
  all: Tallies,
  own: Tallies | undefined,
  row: Float32Array,
  at: number,
): void {
  const single = CUES.length - 1;
  let [sum, worst, best] = [0, Infinity, -Infinity];
  cues.forEach((each, i) => {
    const counts = all.get(each) ?? UNSEEN;
    const ownCounts = own?.get(each) ?? UNSEEN;
    const chosen = counts[0] - ownCounts[0];
    const expected = Math.max(0, counts[1] - ownCounts[1]);
    // Rounded, or trees would read an example's answer from what leaving it out takes away.
    const lift = Math.round(8 * Math.log((chosen + DOUBT) / (expected + DOUBT))) / 8;
    if (i === 0) {
      row[at + single + 1] = Math.log1p(chosen);
      row[at + single + 2] = Math.round(4 * Math.log1p(expected)) / 4;
    }
    if (i < single) row[at + i] = lift;
    else [sum, worst, best] = [sum + lift, Math.min(worst, lift), Math.max(best, lift)];
  });
  row[at + single] = sum / (cues.length - single);
  row[at + single + 3] = worst;
  row[at + single + 4] = best;
}

/** Most cues were never chosen and hardly expected, and so say nothing. */
export const storeTallies = (tallies: Tallies): StoredTallies =>
  Float64Array.from([...tallies].filter(([, [chosen, expected]]) => chosen + expected > 0.06).flat(2));

export function restoreTallies(stored: StoredTallies): Tallies {
  const tallies: Tallies = new Map();
  for (let i = 0; i < stored.length; i += 3) tallies.set(stored[i], [stored[i + 1], stored[i + 2]]);
  return tallies;
}
