import { hasTags } from '../../candidates/corpus-document';
import { logitOf, type Logistic } from '../../learning/logistic';
import { greatest } from '../../learning/sparse';
import { gatherCandidates, type Candidate } from '../evidence/candidates';
import { describer, FEATURES, wordsOf } from '../evidence/features';
import type { Habits } from '../evidence/habits';
import { weightsFor } from '../evidence/weights';
import type { Text } from '../phrases';
import { PRECEDENT_FEATURES } from './precedents';
import { describeSetting, SETTING_FEATURES } from './setting';

/** A candidate and its features. Each stage fills more of them. */
export interface Row {
  phrase: Candidate;
  values: Float32Array;
}

const RIVAL_FEATURES = [
  'rank',
  'behindBest',
  'overLonger',
  'overShorter',
  'overOverlapping',
  'overSameLast',
  'wordSupport',
];

/** A row is: the logit so far, the logarithm of its share by `auto`, and then the lists of features in turn. */
const SEEN = 2;
export const PRECEDENTS = SEEN + FEATURES.length + SETTING_FEATURES.length;
export const RIVALS = PRECEDENTS + PRECEDENT_FEATURES.length;
export const WIDTH = RIVALS + RIVAL_FEATURES.length;

/** Stands for the lead over a rival that is not there. */
const UNRIVALLED = 8;

export function rowsOf(text: Text, habits: Habits, maxWords: number): Row[] {
  const words = wordsOf(text, habits);
  const describe = describer(text, habits, words);
  const auto = { weights: Float64Array.from(weightsFor(text.tokens.length, hasTags(text))), bias: 0 };
  const candidates = gatherCandidates(text, maxWords);
  const cells = new Float32Array(candidates.length * WIDTH);
  let total = 0;
  const rows = candidates.map((phrase, i) => {
    const values = cells.subarray(i * WIDTH, (i + 1) * WIDTH);
    describe(phrase, values.subarray(SEEN));
    describeSetting(text, phrase, words, habits, values, SEEN + FEATURES.length);
    values[1] = logitOf(auto, values, SEEN) - (phrase.nominal > 0 ? 0 : 2);
    total += Math.exp(values[1]);
    return { phrase, values };
  });
  for (const { values } of rows) values[1] -= Math.log(total);
  return rows;
}

/** The best rows by a linear model, best first, each with its logit. */
export function bestRows(rows: Row[], model: Logistic, most: number): Row[] {
  const odds = Float32Array.from(rows, ({ values }) => Math.exp(logitOf(model, values, 1)));
  return greatest(odds, most).map((i) => ({
    phrase: rows[i].phrase,
    values: rows[i].values.with(0, Math.log(odds[i])),
  }));
}

/** People choose one of several phrases that overlap, so each is told how it compares with those. Rows come best first. */
export function describeRivals(text: Text, rows: Row[]): void {
  const stems = rows.map(({ phrase }) =>
    [...text.stems.subarray(phrase.starts[0], phrase.ends[0])].filter(Boolean),
  );
  const rowsWith = new Map<number, number[]>();
  stems.forEach((own, i) => {
    for (const stem of new Set(own)) rowsWith.set(stem, [...(rowsWith.get(stem) ?? []), i]);
  });
  rows.forEach(({ values }, i) => {
    const shared = new Map<number, number>();
    for (const stem of stems[i])
      for (const other of rowsWith.get(stem) ?? [])
        if (other !== i) shared.set(other, (shared.get(other) ?? 0) + 1);
    values[RIVALS] = i;
    values[RIVALS + 1] = rows[0].values[0] - values[0];
    values.fill(UNRIVALLED, RIVALS + 2, RIVALS + 6);
    for (const [other, count] of shared) {
      const lead = values[0] - rows[other].values[0];
      const kind =
        count >= stems[i].length
          ? 2
          : count >= stems[other].length
            ? 3
            : stems[other].at(-1) === stems[i].at(-1)
              ? 5
              : 4;
      values[RIVALS + kind] = Math.min(values[RIVALS + kind], lead);
      if (kind > 3) values[RIVALS + 6] += count / stems[i].length / (1 + Math.exp(-rows[other].values[0]));
    }
  });
}
