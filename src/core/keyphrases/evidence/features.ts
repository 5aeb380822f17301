import { capitalsForced, isContentWord, tagOf } from '../../text/token';
import { keyOf, type Text } from '../phrases';
import type { Candidate } from './candidates';
import type { Habits } from './habits';
import { Shape } from './shapes';

/** What can be seen of a phrase without any examples, in the order of a row. */
export const FEATURES = [
  'oneWord',
  'threeWords',
  'moreWords',
  'compound',
  'linked',
  'count',
  'countOfOneWord',
  'wordCount',
  'whole',
  'closing',
  'nested',
  'first',
  'wholeInTitle',
  'rarity',
  'rarityOfOneWord',
  'elsewhere',
  'firstRarity',
  'lastRarity',
  'firstBurstiness',
  'capitals',
  'defined',
  'short',
  'digits',
] as const;
export type Feature = (typeof FEATURES)[number];

/** Enough occurrences to tell how a phrase is usually written. */
export const MOST_COMPARED = 12;
/** Positions are counted in sentences of about this many words. */
const SENTENCE = 30;

export interface Word {
  count: number;
  logCount: number;
  first: number;
  rarity: number;
  burstiness: number;
}

/** For each token, what its stem is to this text and to the rest of the collection. */
export function wordsOf(text: Text, habits: Habits): Word[] {
  const byStem = new Map<number, Word>();
  const words: Word[] = [];
  text.stems.forEach((stem, at) => {
    let word = byStem.get(stem);
    if (!word) byStem.set(stem, (word = { count: 0, logCount: 0, first: at, rarity: 0, burstiness: 0 }));
    word.count++;
    words.push(word);
  });
  byStem.delete(0);
  for (const [stem, word] of byStem) {
    word.logCount = Math.log(word.count);
    word.rarity = habits.rarity(habits.othersWithWord(stem, text), text, word.first, word.first + 1);
    word.burstiness = habits.burstiness(stem, text, word.count);
  }
  return words;
}

/** Fills the start of a row with a candidate's `FEATURES`. */
export function describer(
  text: Text,
  habits: Habits,
  words: Word[] = wordsOf(text, habits),
): (candidate: Candidate, row: Float32Array) => void {
  const { tokens, stems } = text;
  const { shapeOf } = habits;
  const defined = new Set(text.definitions.map(({ from, to }) => keyOf(text.hashes, from, to)));
  return (candidate, row) => {
    const { key, starts, ends, shown } = candidate;
    const count = starts.length;
    const from = starts[shown];
    const to = ends[shown];
    let last = from;
    let parts = 0;
    let logCounts = 0;
    let shapes = 0;
    for (let at = from; at < to; at++) {
      if (stems[at] === 0 || !isContentWord(tagOf(tokens[at]))) continue;
      last = at;
      parts++;
      logCounts += words[at].logCount;
      // The e of e-mail is no stray letter.
      shapes |= shapeOf(tokens[at]) & (candidate.words === to - from ? ~0 : ~Shape.Short);
    }
    let free = 0;
    let capitals = 0;
    for (let i = 0; i < count && i < MOST_COMPARED; i++) {
      if (capitalsForced(tokens[ends[i] - 1])) continue;
      free++;
      if (shapeOf(tokens[starts[i]]) & shapeOf(tokens[ends[i] - 1]) & Shape.Capital) capitals++;
    }
    const isOneWord = +(parts === 1);
    const others = habits.othersWith(key, text);
    const rarity = habits.rarity(others, text, from, to);
    let i = 0;
    row[i++] = isOneWord;
    row[i++] = +(candidate.words === 3);
    row[i++] = Math.max(0, candidate.words - 3);
    row[i++] = +(candidate.words === 1 && parts > 1);
    row[i++] = +candidate.isLinked;
    row[i++] = Math.log(count);
    row[i++] = isOneWord * Math.log(count);
    row[i++] = logCounts / parts;
    row[i++] = candidate.whole / count;
    row[i++] = candidate.closing / count;
    row[i++] = Math.max(0, candidate.nested - 1) / count;
    row[i++] = Math.log1p(starts[0] / SENTENCE);
    row[i++] = +candidate.isWholeInTitle;
    row[i++] = rarity;
    row[i++] = isOneWord * rarity;
    row[i++] = +(others > 0);
    row[i++] = words[from].rarity;
    row[i++] = words[last].rarity;
    row[i++] = words[from].burstiness;
    row[i++] = capitals / (free + 0.25);
    row[i++] = +defined.has(key);
    row[i++] = +((shapes & Shape.Short) !== 0);
    row[i] = +((shapes & Shape.Digits) !== 0);
  };
}
