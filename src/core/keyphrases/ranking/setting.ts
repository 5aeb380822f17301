import { continuesPhrase, Tag, tagOf } from '../../text/token';
import { leadOf, type Candidate } from '../evidence/candidates';
import { MOST_COMPARED, type Word } from '../evidence/features';
import type { Habits } from '../evidence/habits';
import { Shape } from '../evidence/shapes';
import type { Text } from '../phrases';

/** Finer points of grammar and place, on which indexers differ too much for `auto` to weigh them. */
export const SETTING_FEATURES = [
  'length',
  'once',
  'wholeCount',
  'opening',
  'nominal',
  'inTitle',
  'wordsInTitle',
  'early',
  'place',
  'spread',
  'leastWordCount',
  'firstCount',
  'lastCount',
  'mostRarity',
  'lastBurstiness',
  'adjectiveFirst',
  'participleFirst',
  'verbFirst',
  'adjectiveLast',
  'verbLast',
  'acronym',
  'plural',
  'beforePause',
  'afterPause',
  'beforeLink',
  'afterPreposition',
  'afterArticle',
  'listed',
] as const;

/** About the length of an abstract and the first lines after it. */
const EARLY = 300;

/** Writes a candidate's `SETTING_FEATURES` from `at` on. */
export function describeSetting(
  text: Text,
  candidate: Candidate,
  words: Word[],
  { shapeOf }: Habits,
  row: Float32Array,
  at: number,
): void {
  const { tokens } = text;
  const { starts, ends, shown } = candidate;
  const count = starts.length;
  const lead = leadOf(text);
  const own = words.slice(starts[shown], ends[shown]);
  const [first, last] = [tokens[starts[shown]], tokens[ends[shown] - 1]];
  const compared = Math.min(count, MOST_COMPARED);
  row[at++] = Math.log(tokens.length);
  row[at++] = +(count === 1);
  row[at++] = Math.log1p(candidate.whole);
  row[at++] = candidate.opening / count;
  row[at++] = candidate.nominal / count;
  row[at++] = +(starts[0] < lead);
  row[at++] = own.filter((word) => word.first < lead).length / own.length;
  row[at++] = Math.log1p(starts.filter((start) => start < EARLY).length);
  row[at++] = starts[0] / tokens.length;
  row[at++] = (starts[count - 1] - starts[0]) / tokens.length;
  row[at++] = own.reduce((least, word) => Math.min(least, word.logCount), Infinity);
  row[at++] = own[0].logCount;
  row[at++] = own[own.length - 1].logCount;
  row[at++] = own.reduce((most, word) => Math.max(most, word.rarity), 0);
  row[at++] = own[own.length - 1].burstiness;
  row[at++] = +(tagOf(first) === Tag.Adjective);
  row[at++] = +(tagOf(first) === Tag.Participle);
  row[at++] = +(tagOf(first) === Tag.Verb || tagOf(first) === Tag.Adverb);
  row[at++] = +(tagOf(last) === Tag.Adjective);
  row[at++] = +(tagOf(last) === Tag.Verb || tagOf(last) === Tag.Adverb);
  row[at++] = +(((shapeOf(first) | shapeOf(last)) & Shape.Acronym) !== 0);
  row.fill(0, at, at + 7);
  for (let i = 0; i < compared; i++) {
    const before = starts[i] > 0 && continuesPhrase(tokens, starts[i]) ? tagOf(tokens[starts[i] - 1]) : null;
    const after = continuesPhrase(tokens, ends[i]) ? tagOf(tokens[ends[i]]) : null;
    row[at] += +((shapeOf(tokens[ends[i] - 1]) & Shape.Plural) !== 0) / compared;
    row[at + 1] += +(after === null) / compared;
    row[at + 2] += +(before === null) / compared;
    row[at + 3] += +(after === Tag.Link) / compared;
    row[at + 4] += +(before === Tag.Link || before === Tag.Preposition) / compared;
    row[at + 5] += +(before === Tag.Article) / compared;
    row[at + 6] += +(before === Tag.Conjunction || after === Tag.Conjunction) / compared;
  }
}
