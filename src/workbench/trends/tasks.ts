import { periodChanges } from './changes';
import { periodShares, runTrends } from './period-keywords';
import { periodHighlights, periodPassages, termSeries } from './series';

/** They share the selections' counts, and so run on the resident thread. */
export const TREND_TASKS = { periodChanges, periodHighlights, periodPassages, periodShares, runTrends, termSeries };
