import type { Selection } from '../../contract/selection';
import { COMPARED_KEYWORDS, type Trends, type TrendSettings } from '../../contract/trends';
import { chooseMinDf, chooseUnit } from '../../core/candidates/cooccurrence';
import { rank } from '../../core/selection/select';
import { shareOf } from '../../core/trends/rates';
import type { OpenStudy } from '../selection/open-study';
import { selectFrom, selectionJob } from '../selection/select-keywords';
import { Study } from '../selection/study';
import type { TaskContext } from '../task-context';
import { notesOnTrends } from './notes';
import { candidatePlaces, ratesAt } from './series';
import { openTimeline, summarise, type Timeline } from './timeline';

export async function runTrends(settings: TrendSettings, task: TaskContext): Promise<Trends> {
  const timeline = await openTimeline(settings, task);
  const { by, context, study } = timeline;
  const periods = summarise(timeline).map((summary, p) => ({ ...summary, ...keywordsOf(timeline, p, task) }));
  const { target, targetWords } = study.counts.candidates;
  const collection = { documents: target.length, words: targetWords };
  return { settings, by, periods, collection, context, notes: notesOnTrends(timeline, periods) };
}

function keywordsOf(
  timeline: Timeline,
  p: number,
  task: TaskContext,
): Pick<Selection, 'keywords' | 'correspondence'> {
  const period = openPeriod(timeline, p);
  if (!period) return { keywords: [], correspondence: null };
  const { keywords, correspondence } = selectFrom(period, stepOf(task, p, timeline));
  // A term keeps one name from period to period, though its variants are the period's own.
  const nameOf = (key: string): string =>
    timeline.study.spelling(period.origins[period.study.withKey(key)]).term;
  return { keywords: keywords.map((keyword) => ({ ...keyword, term: nameOf(keyword.key) })), correspondence };
}

/** It judges the method, so nothing is pinned. */
export async function periodShares(settings: TrendSettings, task: TaskContext): Promise<(number | null)[]> {
  const timeline = await openTimeline(settings, task);
  const request = { ...settings.selection, k: COMPARED_KEYWORDS, pinned: [] };
  return timeline.periods.map((_, p) => {
    const period = openPeriod(timeline, p);
    if (!period) return null;
    const { domain } = period.study.field(period.unit, period.blocked);
    const shares = rank(domain, request, selectionJob(stepOf(task, p, timeline))).map(({ term }) => {
      const rates = ratesAt(timeline, candidatePlaces(timeline, period.origins[term]));
      return shareOf(
        rates.map((at) => at?.rate ?? 0),
        p,
      );
    });
    return shares.reduce((sum, share) => sum + share, 0) / shares.length;
  });
}

/** The task, with one period's progress as a step of the whole. */
function stepOf(task: TaskContext, p: number, { periods }: Timeline): TaskContext {
  const progress = task.stage('Selecting each period’s keywords');
  return { ...task, stage: () => (done) => progress((p + done) / periods.length) };
}

/**
 * One period as a target, made from the collection's counts and without the blocked terms. `origins` gives
 * its candidates' numbers in the collection. Null where it has no candidates.
 */
function openPeriod(timeline: Timeline, p: number): (OpenStudy & { origins: number[] }) | null {
  const { study: whole, settings, blocked, periods, ledger } = timeline;
  const { members } = periods[p];
  if (members.length === 0) return null;
  const minDf = settings.minDf ?? chooseMinDf(members.length);
  const pinned = new Set(settings.pinned.flatMap((text) => whole.finder.find(text)));
  const { candidates, origins } = ledger.narrow(
    members,
    (term, documents) => !blocked.has(term) && (documents >= minDf || pinned.has(term)),
  );
  if (origins.length === 0) return null;

  const { counts } = whole;
  const context = {
    kind: counts.context.kind,
    documents: counts.context.documents + counts.candidates.target.length - members.length,
    words: counts.context.words + counts.candidates.targetWords - candidates.targetWords,
  };
  const contextCounts = Float64Array.from(
    origins,
    (term, own) =>
      counts.contextCounts[term] + counts.candidates.terms[term].count - candidates.terms[own].count,
  );
  const study = new Study({ ...counts, candidates, minDf, context, contextCounts });
  const unit = settings.unit ?? chooseUnit(candidates.target);
  return { study, settings, unit, blocked: new Set(), stopped: new Set(), origins };
}
