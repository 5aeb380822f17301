import { trendDraft, type trendInputs } from '../../contract/trends';
import { study } from '../services';
import type { UseCases } from '../use-case';

export const TREND_USE_CASES: UseCases<keyof typeof trendInputs> = {
  'trends.run': (input, services, job) => study(services, 'runTrends', input, job),
  'trends.series': (input, services, job) => study(services, 'termSeries', input, job),
  'trends.changes': (input, services, job) => study(services, 'periodChanges', input, job),
  'trends.shares': (input, services, job) => study(services, 'periodShares', input, job),
  'trends.passages': (input, services, job) => study(services, 'periodPassages', input, job),
  'trends.highlights': (input, services, job) => study(services, 'periodHighlights', input, job),
  'trends.export': (input, services, job) => study(services, 'exportTrends', input, job),
  'trends.draft': (_, { project }) => trendDraft.safeParse(project.settings.get('trend-draft')).data ?? null,
  'trends.keep': (draft, { project }) => {
    project.settings.set('trend-draft', draft);
    return null;
  },
};
