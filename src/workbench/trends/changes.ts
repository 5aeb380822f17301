import type { ChangeKind, Changes, TermChange } from '../../contract/trends';
import { chooseMinDf } from '../../core/candidates/cooccurrence';
import { findChanges } from '../../core/trends/changes';
import type { Period } from '../../core/trends/periods';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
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
  const { study, ledger, blocked, periods, sizes } = await openTimeline(settings, task);
  // The user's own ranges may come in any order.
  const held = periods
    .filter((_, p) => sizes[p].words > 0)
    .sort((a, b) => a.end - b.end || a.start - b.start);
  const period = held.find(({ label }) => label === comparison.period) ?? latestOf(held) ?? periods[0];
  const earlier = held.filter(({ end }) => end <= period.start);
  const against = comparison.against === 'previous' ? earlier.slice(-1) : earlier;
  const heading = { period: period.label, against: against.map(({ label }) => label) };
  if (against.length === 0) return { ...heading, new: [], rising: [], fading: [] };

  const ever = ledger.sample(membersOf(earlier));
  const before = against === earlier ? ever : ledger.sample(membersOf(against));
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
  return { ...heading, new: list('new'), rising: list('rising'), fading: list('fading') };
}
