import type { ChangeKind, Changes, TermChange } from '../../contract/trends';
import { chooseMinDf } from '../../core/candidates/cooccurrence';
import { findChanges } from '../../core/trends/changes';
import type { Period } from '../../core/trends/periods';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { baselinesOf } from './baselines';
import { membersOf, openTimeline } from './timeline';

/** A partial period with under this share of the last one's documents has hardly begun. */
const HARDLY_BEGUN = 0.25;

function latestOf(periods: Period[]): Period | undefined {
  const [last, before] = [periods.at(-1), periods.at(-2)];
  const isSliver = last?.partial && before && last.members.length < HARDLY_BEGUN * before.members.length;
  return isSliver && periods.length > 2 ? before : last;
}

export async function periodChanges(
  { settings, comparison }: Parsed<'trends.changes'>,
  task: TaskContext,
): Promise<Changes> {
  const { study, ledger, blocked, periods, sizes, by } = await openTimeline(settings, task);
  // The user's own ranges may come in any order.
  const sorted = periods.toSorted((a, b) => a.end - b.end || a.start - b.start);
  const withWords = new Set(periods.filter((_, p) => sizes[p].words > 0));
  const hasWords = (period: Period): boolean => withWords.has(period);
  const held = sorted.filter(hasWords);
  const period = held.find(({ label }) => label === comparison.period) ?? latestOf(held) ?? periods[0];
  const earlier = sorted.filter(({ end }) => end <= period.start);
  const offered = baselinesOf(earlier, hasWords, by);
  const heading = {
    period: period.label,
    baselines: offered.map(({ against, name }) => ({ against, name })),
  };
  if (offered.length === 0) return { ...heading, baseline: null, new: [], rising: [], fading: [] };

  const [all] = offered;
  const chosen = offered.find(({ against }) => against === comparison.against) ?? all;
  const ever = ledger.sample(membersOf(all.periods));
  const before = chosen === all ? ever : ledger.sample(membersOf(chosen.periods));
  const baseline = {
    against: chosen.against,
    name: chosen.name,
    documents: before.size.documents,
    periods: chosen.periods.map(({ label }) => label),
  };
  // One document is never a trend.
  const least = Math.max(2, settings.selection.minDf ?? chooseMinDf(period.members.length));
  const changes = findChanges(ledger.sample(period.members), before, ever, least);
  const list = (kind: ChangeKind): TermChange[] =>
    changes
      .filter((change) => change.kind === kind && !blocked.has(change.term))
      .slice(0, settings.selection.k)
      .map(({ term: candidate, now, before, strength, isClear }) => {
        const { key, term } = study.rates(candidate);
        return { key, term, now, before, strength, isClear };
      });
  return { ...heading, baseline, new: list('new'), rising: list('rising'), fading: list('fading') };
}
