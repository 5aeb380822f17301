import type { TriageList, TriageTerm, Warrant } from '../../../contract/growth';
import type { Selection, SelectionSettings, SelectionSource } from '../../../contract/selection';
import type { Candidates } from '../../../core/candidates/candidates';
import { InputError } from '../../../core/errors';
import { cluesTo, type Clues } from '../../../core/vocabulary/growth/clues';
import { SAMPLE_PASSAGES } from '../../../core/vocabulary/growth/proposal';
import { stopListOf } from '../../curation/stop-list';
import { openStudy, type OpenStudy } from '../../selection/open-study';
import { selectFrom } from '../../selection/select-keywords';
import type { TaskContext } from '../../task-context';
import { counted } from '../../wording';
import { nameOfSet, quoteAll, yearOf } from './quotations';

export interface Seeds {
  /** The vocabulary's labels, and the terms that became concepts or synonyms. */
  held: string[];
  rejected: string[];
}

/** What the corpus says of a term. */
export interface TermProfile {
  warrant: Warrant;
  variants: { text: string; count: number }[];
  clues: Clues<string>;
}

/** Null for a saved run whose documents were deleted. It keeps its list all the same. */
async function studyOf(source: SelectionSource, task: TaskContext): Promise<OpenStudy | null> {
  try {
    return await openStudy(source, task);
  } catch (error) {
    if ('run' in source && error instanceof InputError) return null;
    throw error;
  }
}

const stoppedIn = ({ study }: OpenStudy, { project }: TaskContext): number[] =>
  stopListOf(project).flatMap((text) => study.finder.find(text));

/** `language` is for a run whose documents are gone. */
export async function selectionTerms(
  { source, language }: { source: SelectionSource; language: string },
  task: TaskContext,
): Promise<TriageList> {
  const open = await studyOf(source, task);
  if (open && 'settings' in source) return { terms: termsOf(selectFrom(open, task), open), notes: [] };
  const selection = task.project.runs.result<Selection>((source as { run: number }).run);
  const notes = open ? [] : ['This run’s documents have been deleted, so its terms have no passages.'];
  // The stop list may have grown since the run was saved.
  const stopped = stopListOf(task.project);
  const keys = new Set(
    open && stoppedIn(open, task).map((term) => open.study.counts.candidates.terms[term].key),
  );
  const terms = termsOf(selection, open, language).filter(
    ({ key, term }) => !keys.has(key) && !stopped.includes(term),
  );
  const leftOut = selection.keywords.length - terms.length;
  if (leftOut > 0) notes.push(`The project’s stop list left out ${counted(leftOut, 'term')} of this run.`);
  return { terms, notes };
}

export async function gapTerms(
  { source, held, rejected }: Seeds & { source: SelectionSource },
  task: TaskContext,
): Promise<TriageList> {
  const open = await openStudy(source, task);
  const { finder, counts } = open.study;
  const progress = task.stage('Finding the vocabulary’s terms');
  const seeds = new Set(
    held.flatMap((text, i) => {
      if (i % 1024 === 0) progress(i / held.length);
      return finder.find(text);
    }),
  );
  const refused = new Set(rejected.flatMap((text) => finder.find(text))).difference(seeds);
  const blocked = open.blocked
    .union(new Set(stoppedIn(open, task)))
    .difference(seeds)
    .union(refused);
  const candidates = counts.candidates.terms.length;
  const notes = [
    `The vocabulary has ${seeds.size.toLocaleString('en')} of the documents’ ${counted(candidates, 'candidate term')}. These are the best that it lacks.`,
    ...(refused.size > 0 ? [`${counted(refused.size, 'rejected term')} left out.`] : []),
  ];
  if (seeds.size + blocked.size === candidates)
    return { terms: [], notes: ['Every candidate term is in the vocabulary, or was rejected or blocked.'] };
  return { terms: termsOf(selectFrom({ ...open, blocked }, task, [...seeds]), open), notes };
}

function termsOf({ keywords }: Selection, open: OpenStudy | null, language: string = 'und'): TriageTerm[] {
  const candidates = open?.study.counts.candidates;
  const numbers = new Map(candidates?.terms.map(({ key }, number) => [key, number]));
  return keywords.map(({ key, term, variants, count, documents }) => {
    const found = candidates ? languageOf(candidates, numbers.get(key)) : language;
    return { key, term, variants, count, documents, language: found };
  });
}

/** That of most of the term's occurrences. */
function languageOf({ languages, occurrences, target }: Candidates, term: number | undefined): string {
  if (languages.length === 1 || term === undefined) return languages[0];
  const groups = Map.groupBy(occurrences.of(term), (i) => target[occurrences.document[i]].language);
  return [...groups].reduce((best, group) => (group[1].length > best[1].length ? group : best))[0];
}

export async function profileTerm(
  { source, key }: { source: SelectionSource; key: string },
  task: TaskContext,
): Promise<TermProfile | null> {
  const open = await studyOf(source, task);
  const { project } = task;
  if (!open?.study.counts.candidates.terms.some((other) => other.key === key)) return null;
  const { study, settings } = open;
  const { candidates, scope } = study.counts;
  const { occurrences } = candidates;
  const term = study.withKey(key);

  // The last occurrence in a document is seldom in its title, which would be no passage.
  const lastIn = new Map(Array.from(occurrences.of(term), (i) => [scope.target[occurrences.document[i]], i]));
  const dates = project.documents.dates([...lastIn.keys()]);
  const byDate = [...lastIn].sort(([a], [b]) =>
    (dates.get(a) ?? 'z').localeCompare(dates.get(b) ?? 'z', 'en'),
  );
  const samples = new Set(
    Array.from(
      { length: SAMPLE_PASSAGES },
      (_, n) => byDate[Math.round((n * (byDate.length - 1)) / (SAMPLE_PASSAGES - 1))],
    ),
  );
  const citations = Array.from(samples, ([document, i]) => ({
    document,
    stretches: [{ from: occurrences.from[i], to: occurrences.to[i] }],
  }));
  const { documents, statements, companions } = cluesTo(candidates, term);
  const named = <Clue extends { other: number }>(clue: Clue): Omit<Clue, 'other'> & { other: string } => ({
    ...clue,
    other: study.spelling(clue.other).term,
  });
  return {
    warrant: {
      origin: 'triage',
      source:
        'run' in source
          ? `the run “${project.runs.heading<SelectionSettings>(source.run).name}”`
          : `keywords of ${nameOfSet(settings.target)}`,
      term: study.spelling(term).term,
      at: new Date().toISOString(),
      count: candidates.terms[term].count,
      documents,
      searched: scope.target.length,
      firstYear: yearOf(dates.get(byDate[0][0])),
      quotations: [...quoteAll(project, citations, task.stage('Quoting passages')).values()],
    },
    variants: study.spelling(term).variants,
    clues: { documents, statements: statements.map(named), companions: companions.map(named) },
  };
}
