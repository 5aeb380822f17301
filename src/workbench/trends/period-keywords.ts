import type { Selection } from '../../contract/selection';
import { COMPARED_KEYWORDS, type Trends, type TrendSettings } from '../../contract/trends';
import { chooseMinDf, chooseUnit } from '../../core/candidates/cooccurrence';
import { shareOf } from '../../core/trends/rates';
import { selectFrom } from '../selection/select-keywords';
import { Study } from '../selection/study';
import type { TaskContext } from '../task-context';
import { notesOnTrends } from './notes';
import { ratesOf } from './series';
import { openTimeline, summarise, type Timeline } from './timeline';

type PeriodList = Pick<Selection, 'keywords' | 'correspondence'>;

export async function runTrends(settings: TrendSettings, task: TaskContext): Promise<Trends> {
  const timeline = await openTimeline(settings, task);
  const { by, context, study } = timeline;
  const periods = summarise(timeline).map((summary, p) => ({ ...summary, ...selectIn(timeline, p, task) }));
  const { target, targetWords } = study.counts.candidates;
  const collection = { documents: target.length, words: targetWords };
  return { settings, by, periods, collection, context, notes: notesOnTrends(timeline, periods) };
}

export async function periodShares(settings: TrendSettings, task: TaskContext): Promise<(number | null)[]> {
  const timeline = await openTimeline(
    { ...settings, selection: { ...settings.selection, k: COMPARED_KEYWORDS } },
    task,
  );
  return timeline.periods.map((_, p) => {
    const shares = selectIn(timeline, p, task).keywords.map((keyword) =>
      shareOf(
        ratesOf(timeline, keyword).map((at) => at?.rate ?? 0),
        p,
      ),
    );
    return shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : null;
  });
}

/** A selection with one period as its target, made from the collection's counts. */
function selectIn(timeline: Timeline, p: number, task: TaskContext): PeriodList {
  const { study: whole, settings, blocked, periods, ledger } = timeline;
  const { members } = periods[p];
  if (members.length === 0) return { keywords: [], correspondence: null };
  const minDf = settings.minDf ?? chooseMinDf(members.length);
  const pinned = new Set(settings.pinned.flatMap((text) => whole.finder.find(text)));
  const { candidates, origins } = ledger.narrow(
    members,
    (term, documents) => !blocked.has(term) && (documents >= minDf || pinned.has(term)),
  );
  if (origins.length === 0) return { keywords: [], correspondence: null };

  const { counts } = whole;
  const wider = timeline.context ?? { kind: 'documents', documents: 0, words: 0 };
  const context = {
    kind: wider.kind,
    documents: wider.documents + counts.candidates.target.length - members.length,
    words: wider.words + counts.candidates.targetWords - candidates.targetWords,
  };
  const contextCounts = Float64Array.from(
    origins,
    (term, own) =>
      counts.candidates.terms[term].count -
      candidates.terms[own].count +
      (timeline.context ? counts.contextCounts[term] : 0),
  );
  const study = new Study({ ...counts, candidates, minDf, context, contextCounts });

  const unit = settings.unit ?? chooseUnit(candidates.target);
  const progress = task.stage('Selecting each period’s keywords');
  const { keywords, correspondence } = selectFrom(
    { study, settings, unit, blocked: new Set(), stopped: new Set() },
    {
      project: task.project,
      share: task.share,
      stage: () => (done) => progress((p + done) / periods.length),
    },
  );
  // A term keeps one name from period to period, though its variants are the period's own.
  const nameOf = (key: string): string => whole.spelling(origins[study.withKey(key)]).term;
  return { keywords: keywords.map((keyword) => ({ ...keyword, term: nameOf(keyword.key) })), correspondence };
}
