import type { Difference, JournalEntry, Page } from '../../contract/vocabulary';
import { describeChange } from '../../core/vocabulary/describe-change';
import { Draft } from '../../core/vocabulary/draft';
import { subjectsOf } from '../../core/vocabulary/facts';
import { LABEL_ROLES, XL } from '../../core/vocabulary/namespaces';
import { changeIn } from '../../core/vocabulary/pages';
import type { Term } from '../../core/vocabulary/terms';
import { Thesaurus } from '../../core/vocabulary/thesaurus';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { graphAt, openVocabulary, type OpenVocabulary } from './open-vocabulary';

export function readHistory(
  { vocabulary, uri, offset, limit }: Parsed<'vocabulary.history'>,
  task: TaskContext,
): Page<JournalEntry> {
  const { journal, graphs } = task.project;
  if (uri === null) return journal.page(vocabulary, offset, limit);
  const { graph } = openVocabulary(task, vocabulary);
  const parts = [uri, ...LABEL_ROLES.flatMap((role) => graph.objects(uri, XL[role]))].map((term) =>
    graph.numberOf(term),
  );
  const ids = new Set<number>();
  for (const { entry, removed, added } of graphs.editedPages(vocabulary))
    if (parts.some((number) => removed.includes(number) || added.includes(number))) ids.add(entry);
  const rows = [...ids].reverse().slice(offset, offset + limit);
  return { total: ids.size, rows: rows.flatMap((id) => journal.get(id) ?? []) };
}

export function readEntry(
  { vocabulary, entry, uri, language }: Parsed<'vocabulary.entry'>,
  task: TaskContext,
): Difference {
  const open = openVocabulary(task, vocabulary);
  const { journal, graphs } = task.project;
  const range = journal.steps(vocabulary, entry).find((step) => step.store === 'graph');
  const change = changeIn(open.graph, range ? [...graphs.pages(vocabulary, range)] : []);
  const before = range ? graphAt(task, open, range.first - 1) : open.graph;
  return describeChange(
    new Thesaurus(before),
    new Thesaurus(new Draft(before, change)),
    change,
    language,
    uri ?? undefined,
  );
}

/** When each resource was last edited here, in ISO 8601. Edits that are undone do not count. */
export function editTimes(
  task: TaskContext,
  { settings, graph, thesaurus }: OpenVocabulary,
): Map<Term, string> {
  const times = new Map<Term, string>();
  for (const page of task.project.graphs.editedPages(settings.id)) {
    if (page.undone) continue;
    const { removed, added } = changeIn(graph, [page]);
    for (const uri of subjectsOf(thesaurus, [...removed, ...added])) times.set(uri, page.at);
  }
  return times;
}
