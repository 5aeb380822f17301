import type { Place, RunComparison, TermChange } from '../../contract/comparing';
import type { Keyword, Run } from '../../contract/selection';
import { matchTerms } from '../../core/comparing/match-terms';
import type { Project } from '../../project/project';
import { stopListOf } from '../curation/stop-list';
import { candidatesInWords, contextInWords, methodOf, setInWords, unitInWords } from '../report/methods';
import { openRun } from '../selection/runs';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { formatNumber, quoteList } from '../wording';

export function compareRuns({ runs }: Parsed<'runs.compare'>, { project }: TaskContext): RunComparison {
  const [first, second] = runs.map((id) => openRun(project, id));
  const changes = changesBetween(first.selection.keywords, second.selection.keywords);
  const [before, after] = runs.map((id) => project.runs.documents(id));
  return {
    changes,
    overlap: changes.filter(({ places }) => places.every(Boolean)).length / (changes.length || 1),
    settings: [...differingSettings(project, first, second), ...differingLists(project, first, second)],
    documents: {
      target: overlapOf(before.target, after.target),
      context: overlapOf(before.context, after.context),
    },
  };
}

const placeOf = ({ rank, key, term }: Keyword): Place => ({ rank, key, term });

function changesBetween(first: Keyword[], second: Keyword[]): TermChange[] {
  const pairs = matchTerms(first, second);
  const kept = new Set(pairs.values());
  const present = second.map((now, j): TermChange => {
    const i = pairs.get(j);
    if (i === undefined) return { term: now.term, change: 'entered', places: [null, placeOf(now)] };
    return {
      term: now.term,
      change: j < i ? 'rose' : j > i ? 'fell' : 'stayed',
      places: [placeOf(first[i]), placeOf(now)],
    };
  });
  const left = first
    .filter((_, i) => !kept.has(i))
    .map((gone): TermChange => ({ term: gone.term, change: 'left', places: [placeOf(gone), null] }));
  return [...present, ...left];
}

function overlapOf(first: number[], second: number[]): RunComparison['documents']['target'] {
  const shared = new Set(first).intersection(new Set(second)).size;
  return { shared, only: [first.length - shared, second.length - shared] };
}

function settingsInWords(project: Project, { settings, selection, version }: Run): Record<string, string> {
  return {
    Target: setInWords(settings.target),
    Context: contextInWords(project, selection),
    Method: methodOf(settings).name,
    Keywords: formatNumber(settings.k),
    λ: String(settings.lambda),
    Solver: settings.solver,
    Candidates: candidatesInWords(project, settings),
    'Least documents': formatNumber(selection.minDf),
    'Terms related by': unitInWords(selection.unit),
    Headword: version,
  };
}

function differingSettings(project: Project, first: Run, second: Run): RunComparison['settings'] {
  const [one, other] = [first, second].map((run) => settingsInWords(project, run));
  return Object.keys(one)
    .filter((name) => one[name] !== other[name])
    .map((name) => ({ name, values: [one[name], other[name]] }));
}

/** Lists can be long, so each side shows only what the other lacks. */
function differingLists(project: Project, first: Run, second: Run): RunComparison['settings'] {
  const lists: Record<string, (run: Run) => string[]> = {
    Pinned: ({ settings }) => settings.pinned,
    Blocked: ({ settings }) => settings.blocked,
    'Stop list': ({ id }) => stopListOf(project, id),
  };
  return Object.entries(lists).flatMap(([name, read]) => {
    const [one, other] = [first, second].map((run) => new Set(read(run)));
    const values: [string, string] = [
      quoteList([...one.difference(other)]),
      quoteList([...other.difference(one)]),
    ];
    return values.some(Boolean) ? { name: `${name}, in one only`, values } : [];
  });
}
