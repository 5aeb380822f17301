import { periodChanges } from './changes';
import { exportTrends } from './exporting';
import { periodShares, runTrends } from './period-keywords';
import { periodHighlights, periodPassages, termSeries } from './series';

/** They share the selections' counts, and so run on the resident thread. */
export const TREND_TASKS = {
  exportTrends,
  periodChanges,
  periodHighlights,
  periodPassages,
  periodShares,
  runTrends,
  termSeries,
};
