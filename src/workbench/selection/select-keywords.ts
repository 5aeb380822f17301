import type { Keyword, Selection, SelectionSettings } from '../../contract/selection';
import { categoryCorrespondence } from '../../core/selection/judging';
import { levelsOffAt, select, type SelectionJob } from '../../core/selection/select';
import type { RunDocuments } from '../../project/runs';
import { stopListOf } from '../curation/stop-list';
import type { TaskContext } from '../task-context';
import { notesOn } from './notes';
import { openStudy, type OpenStudy } from './open-study';
import type { Field, Study } from './study';

export async function selectKeywords(settings: SelectionSettings, task: TaskContext): Promise<Selection> {
  return selectFrom(await openStudy({ settings }, task), task);
}

export async function selectWithDocuments(
  settings: SelectionSettings,
  task: TaskContext,
): Promise<{ selection: Selection; documents: RunDocuments; stopList: string[] }> {
  const open = await openStudy({ settings }, task);
  return {
    selection: selectFrom(open, task),
    documents: open.study.counts.scope,
    stopList: stopListOf(task.project),
  };
}

export const selectionJob = (task: TaskContext): SelectionJob => ({
  progress: task.stage('Selecting keywords'),
  recruit: (work) => void task.share('assist', work, 1),
});

/** `seeds` are candidates that enter first, as pins do, but stay out of the list and its length. */
export function selectFrom(open: OpenStudy, task: TaskContext, seeds: number[] = []): Selection {
  const { study, settings, unit, blocked } = open;
  const { candidates, context, minDf } = study.counts;
  const field = study.field(unit, blocked);
  const pins = settings.pinned.flatMap((text) => study.finder.find(text).slice(0, 1));
  const termsOf = (some: number[]): number[] =>
    [...new Set(some)].map((candidate) => field.termOf[candidate]).filter((term) => term >= 0);
  const pinned = termsOf([...seeds, ...pins]);
  const seeded = termsOf(seeds).length;

  const { method, k, lambda, solver } = settings;
  const job = selectionJob(task);
  const picks = select(field.domain, { method, k: seeded + k, lambda, solver, pinned }, job).slice(seeded);

  const keywords = picks.map(({ term, ...pick }, index): Keyword => {
    const candidate = field.candidateOf[term];
    const { documents, contextCount } = candidates.terms[candidate];
    return {
      rank: index + 1,
      ...study.rates(candidate),
      ...pick,
      documents,
      contextCount: context.kind === 'documents' ? contextCount : null,
      variants: study.spelling(candidate).variants.map(({ text }) => text),
      ...(pick.pinned && {
        pinnedAs: settings.pinned.filter((text) => study.finder.find(text)[0] === candidate),
      }),
    };
  });

  const reference = unitsHolding(settings.reference, study, field);
  const selected = picks.map(({ term }) => term);
  return {
    settings,
    keywords,
    target: { documents: candidates.target.length, words: candidates.targetWords },
    context,
    candidates: field.candidateOf.length,
    minDf,
    unit,
    levelsOffAt: levelsOffAt(picks),
    correspondence: reference.length > 0 ? categoryCorrespondence(field.domain, selected, reference) : null,
    notes: notesOn(
      open,
      keywords,
      settings.reference.filter((_, i) => reference[i].length === 0),
    ),
  };
}

/** A reference term that is a candidate is counted as that candidate, and any other wherever its words occur. */
function unitsHolding(texts: string[], study: Study, { units }: Field): Int32Array[] {
  const found = texts.map((text) => study.finder.find(text).at(0));
  const matched = found.some((candidate) => candidate === undefined) ? units.holdingLabels(texts) : [];
  return found.map((candidate, i) => (candidate === undefined ? matched[i] : units.holdingTerm(candidate)));
}
