import {
  MEASURES,
  type AccuracyResult,
  type ConsistencyResult,
  type ContenderResult,
  type Estimate,
  type EvaluationResult,
  type KeyphraseResult,
  type Measure,
  type PartScore,
  type SearchResult,
  type Standings,
} from './evaluation';
import type { Cell, Table } from './results';

export const MEASURE_NAMES: Record<Measure, string> = {
  precision: 'Precision',
  recall: 'Recall',
  f1: 'F1',
  ndcg: 'nDCG',
  ap: 'MAP',
};

export const formatScore = (score: number): string => score.toFixed(3).replace('-', '−');

export const formatInterval = ({ low, high }: Estimate): string =>
  `${formatScore(low)} to ${formatScore(high)}`;

export const estimateColumns = (name: string): string[] => [name, `${name}_low`, `${name}_high`];

export const estimateCells = ({ value, low, high }: Estimate): number[] => [value, low, high];

export type Lead = 'clear' | 'could be chance' | 'unfair test';

export function leadOf(
  { first, second, difference }: Standings['comparisons'][number],
  contenders: ContenderResult[],
): Lead {
  if (contenders[first].seen + contenders[second].seen > 0) return 'unfair test';
  return difference.low > 0 ? 'clear' : 'could be chance';
}

export const howTested = ({ tested, seen }: ContenderResult, folds: number): string =>
  ({
    untrained: 'needs no training',
    'cross-validated': `cross-validated in ${folds} folds`,
    stored: seen > 0 ? 'has seen the answers' : 'trained on other documents',
  })[tested];

/** A model that has seen the answers cannot win. */
export const fairPlaces = (contenders: Pick<ContenderResult, 'seen'>[]): number[] =>
  [...contenders.keys()].filter((place) => contenders[place].seen === 0);

export const formatRio = (rio: number | null): string => rio?.toFixed(2) ?? '∞';

const SCORE_COLUMNS = [
  ...['method', 'name', 'tested', 'documents', 'seen', 'k'],
  ...MEASURES.flatMap(estimateColumns),
  ...MEASURES.map((name) => `${name}_pooled`),
];

const scoreCells = (
  { id, name, tested, seen, measures, pooled }: ContenderResult,
  { documents, settings }: AccuracyResult | KeyphraseResult,
): Cell[] => [
  ...[id, name, tested, documents, seen, settings.k],
  ...MEASURES.flatMap((measure) => estimateCells(measures[measure])),
  ...MEASURES.map((measure) => pooled[measure]),
];

const subjectTable = (result: AccuracyResult): Table => ({
  columns: [...SCORE_COLUMNS, 'calibration_error', 'best_threshold'],
  rows: result.contenders.map((one) => [
    ...scoreCells(one, result),
    one.calibration.error,
    one.bestThreshold,
  ]),
});

const partColumns = (part: string): string[] => [...estimateColumns(`${part}_f1`), `${part}_recall`];

const partCells = ({ documents, f1, recall }: PartScore): Cell[] =>
  [...estimateCells(f1), recall.value].map((cell) => (documents > 0 ? cell : null));

function keyphraseTable(result: KeyphraseResult): Table {
  const { idp, odp, rio, ceiling } = result.presence;
  return {
    columns: [
      ...[...SCORE_COLUMNS, 'matching', 'right_multi_word', 'mean_length'],
      ...['present', 'absent'].flatMap(partColumns),
      ...['idp', 'odp', 'rio', 'recall_ceiling', 'f1_ceiling'],
    ],
    rows: result.contenders.map((one) => [
      ...[...scoreCells(one, result), result.settings.matching, one.rightMultiWord, one.meanLength],
      ...[one.present, one.absent].flatMap(partCells),
      ...[idp, odp, rio, ceiling.recall, ceiling.f1],
    ]),
  };
}

/** The held-out score is the whole search's, and stands beside the best cell, whose own score it corrects. */
const searchTable = ({ settings, documents, titles, cells, heldOut }: SearchResult): Table => ({
  columns: [
    ...['method', ...Object.keys(titles), 'is_default', 'documents', 'scored_at'],
    ...[...estimateColumns('f1'), 'peak_k', 'peak_f1', ...estimateColumns('held_out_f1')],
  ],
  rows: cells.map(({ options, isDefault, f1, peak }, place) => [
    ...[
      settings.method,
      ...Object.keys(titles).map((name) => options[name]),
      isDefault,
      documents,
      settings.k,
    ],
    ...[...estimateCells(f1), peak.k, peak.f1],
    ...estimateCells(heldOut.f1).map((cell) => (place === 0 ? cell : null)),
  ]),
});

const consistencyTable = ({ indexers, documents, rolling, hooper }: ConsistencyResult): Table => ({
  columns: ['first', 'second', 'documents', ...estimateColumns('rolling'), ...estimateColumns('hooper')],
  rows: [
    [...indexers.map(({ name }) => name), documents, ...estimateCells(rolling), ...estimateCells(hooper)],
  ],
});

export function scoreTable(result: EvaluationResult): Table {
  switch (result.kind) {
    case 'accuracy':
      return subjectTable(result);
    case 'keyphrases':
      return keyphraseTable(result);
    case 'search':
      return searchTable(result);
    case 'consistency':
      return consistencyTable(result);
  }
}

/** Says whether a search found anything, by its held-out check. */
export function searchVerdict({ cells: [best], heldOut }: SearchResult): {
  headline: string;
  detail: string;
} {
  const { f1, difference } = heldOut;
  const gain = `${formatScore(difference.value)} (${formatInterval(difference)})`;
  if (best.isDefault)
    return {
      headline: 'Keep the defaults.',
      detail: `Nothing that was tried beats their F1 of ${formatScore(best.f1.value)}.`,
    };
  return {
    headline:
      difference.low > 0 ? 'Other settings beat the defaults.' : 'No setting clearly beats the defaults.',
    detail: `The best scores ${formatScore(best.f1.value)}, but a winner chosen on the same documents is optimistic. On documents held out from the choice, expect ${formatScore(f1.value)}: a lead of ${gain} over the defaults.`,
  };
}
