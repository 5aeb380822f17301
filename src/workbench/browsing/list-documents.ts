import type { DocumentOrder, DocumentSet } from '../../contract/documents';
import { isNarrowed } from '../../contract/narrowing';
import { parseSearch } from '../../core/search/query';
import type { Project } from '../../project/project';
import { maskOf } from '../../project/search-index';
import { documentsOf } from '../corpora/document-sets';
import type { Parsed } from '../use-case';

/** This thread's last search. Its list, its count and each facet ask for it at once. */
let searched: { key: string; numbers: number[] } | undefined;

/** `documentsOf`, for the calls of one screen. */
export function browsedDocuments(project: Project, { corpus, where, search }: DocumentSet): number[] {
  if (!search) return documentsOf(project, { corpus, where });
  const key = JSON.stringify([corpus, search, project.corpora.revision()]);
  if (searched?.key !== key) searched = { key, numbers: documentsOf(project, { corpus, where: [], search }) };
  if (where.length === 0) return searched.numbers;
  const meetsConditions = maskOf(documentsOf(project, { corpus, where }));
  return searched.numbers.filter((number) => meetsConditions[number]);
}

/** This thread's last list, whose next page is likely to be asked for. */
let latest: { key: string; numbers: number[] } | undefined;

/** A set's documents as they are listed: in the order asked for, or else best match first, or else as imported. */
export function listDocuments(project: Project, set: DocumentSet, order?: DocumentOrder): number[] {
  const key = JSON.stringify([set, order, project.corpora.revision()]);
  if (latest?.key !== key) {
    const numbers = browsedDocuments(project, set);
    const query = parseSearch(set.search ?? '');
    if (order) latest = { key, numbers: sorted(project, numbers, order) };
    else latest = { key, numbers: query ? project.search.rank(numbers, query) : numbers };
  }
  return latest.numbers;
}

/** Part of that list. A whole corpus as it was imported, which is what a project opens on, is not listed for it. */
export function pageOfList(
  project: Project,
  { set, order, offset, limit }: Parsed<'documents.page'>,
): { total: number; numbers: number[] } {
  if (order || isNarrowed(set)) {
    const all = listDocuments(project, set, order);
    return { total: all.length, numbers: all.slice(offset, offset + limit) };
  }
  const { id } = project.corpora.named(set.corpus);
  return { total: project.corpora.count(id), numbers: project.documents.numbersIn(id, offset, limit) };
}

/** Documents with no date come last either way, and ties stay as they were imported. */
function sorted(project: Project, numbers: number[], { by, isDescending }: DocumentOrder): number[] {
  const values = project.fields.partOfEach(numbers, by);
  const { compare } = new Intl.Collator('en', { numeric: true, ignorePunctuation: by === 'title' });
  const sign = isDescending ? -1 : 1;
  const precedence = (a: string | number | null, b: string | number | null): number => {
    if (a === b) return 0;
    if (a === null || b === null) return a === null ? 1 : -1;
    return sign * (by === 'title' ? compare(String(a), String(b)) : a < b ? -1 : 1);
  };
  return [...numbers.keys()].sort((i, j) => precedence(values[i], values[j])).map((i) => numbers[i]);
}
