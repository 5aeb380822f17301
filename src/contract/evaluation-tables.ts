import {
  MEASURES,
  type AccuracyResult,
  type ConsistencyResult,
  type ContenderResult,
  type Estimate,
  type Measure,
} from './evaluation';
import type { Table } from './results';

export const MEASURE_NAMES: Record<Measure, string> = {
  precision: 'Precision',
  recall: 'Recall',
  f1: 'F1',
  ndcg: 'nDCG',
};

export const formatScore = (score: number): string => score.toFixed(3).replace('-', '−');

export const formatInterval = ({ low, high }: Estimate): string =>
  `${formatScore(low)} to ${formatScore(high)}`;

export const estimateColumns = (name: string): string[] => [name, `${name}_low`, `${name}_high`];

export const estimateCells = ({ value, low, high }: Estimate): number[] => [value, low, high];

export type Lead = 'clear' | 'could be chance' | 'unfair test';

export function leadOf(
  { first, second, difference }: AccuracyResult['comparisons'][number],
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

export const scoreTable = ({ contenders, documents, settings }: AccuracyResult): Table => ({
  columns: [
    ...['method', 'name', 'tested', 'documents', 'seen', 'k'],
    ...MEASURES.flatMap(estimateColumns),
    ...MEASURES.map((name) => `${name}_pooled`),
    ...['calibration_error', 'best_threshold'],
  ],
  rows: contenders.map(({ id, name, tested, seen, measures, pooled, calibration, bestThreshold }) => [
    ...[id, name, tested, documents, seen, settings.k],
    ...MEASURES.flatMap((measure) => estimateCells(measures[measure])),
    ...MEASURES.map((measure) => pooled[measure]),
    ...[calibration.error, bestThreshold],
  ]),
});

export const consistencyTable = ({ indexers, documents, rolling, hooper }: ConsistencyResult): Table => ({
  columns: ['first', 'second', 'documents', ...estimateColumns('rolling'), ...estimateColumns('hooper')],
  rows: [
    [...indexers.map(({ name }) => name), documents, ...estimateCells(rolling), ...estimateCells(hooper)],
  ],
});
