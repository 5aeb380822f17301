import type { Condition, DocumentSet } from '../../contract/documents';
import { criteriaOf, WORD_COUNT } from '../../contract/narrowing';
import { InputError } from '../../core/errors';
import { matchingValues } from '../../core/filter';
import { parseSearch } from '../../core/search/query';
import { languageTag } from '../../core/text/language-tags';
import type { Corpus } from '../../project/corpora';
import type { Project } from '../../project/project';
import { maskOf } from '../../project/search-index';
import { quoteList } from '../wording';

export const describeConditions = (where: Condition[]): string =>
  where.map(({ field, value }) => `${field}=${value}`).join(' and ');

/** The numbers of a set's documents, in the order of import. */
export function documentsOf(project: Project, set: DocumentSet): number[] {
  const corpus = project.corpora.named(set.corpus);
  let numbers = project.documents.numbersIn(corpus.id);
  if (set.batch !== undefined) {
    const isMember = maskOf(project.batches.members(set.batch));
    numbers = numbers.filter((number) => isMember[number]);
  }
  for (const condition of set.where) {
    const isMatch = maskOf(matching(project, corpus, condition));
    numbers = numbers.filter((number) => isMatch[number]);
  }
  const query = parseSearch(set.search ?? '');
  return query ? project.search.filter(numbers, query) : numbers;
}

/** Like `documentsOf`, but says why a set is empty. */
export function someDocumentsOf(project: Project, set: DocumentSet, role: 'target' | 'context'): number[] {
  const numbers = documentsOf(project, set);
  if (numbers.length > 0) return numbers;
  const corpus = project.corpora.named(set.corpus);
  const empty = `The ${role} is empty: no document in “${corpus.name}” matches`;
  if (set.batch !== undefined && documentsOf(project, { ...set, where: [], search: '' }).length === 0)
    throw new InputError(`None of that batch’s documents is left in “${corpus.name}”.`);
  const culprit = set.where.find((condition) => matching(project, corpus, condition).length === 0);
  if (!culprit && set.search && documentsOf(project, { ...set, where: [] }).length === 0)
    throw new InputError(`${empty} the search “${set.search}”. Try fewer words, or end one with *.`);
  if (!culprit)
    throw new InputError(`${empty} ${describeConditions(criteriaOf(set))} together. Remove a condition.`);
  const field = fieldNamed(project, corpus, culprit.field);
  if (field === WORD_COUNT) throw new InputError(`${empty} ${describeConditions([culprit])}.`);
  const values = project.fields.values(corpus.id, field).map(({ value }) => value);
  const known =
    values.length > 0
      ? `Its values of ${field} are ${quoteList(values)}.`
      : `Its documents have no ${field}.`;
  throw new InputError(`${empty} ${describeConditions([culprit])}. ${known}`);
}

function matching(project: Project, corpus: Corpus, condition: Condition): number[] {
  const field = fieldNamed(project, corpus, condition.field);
  if (field === WORD_COUNT) {
    const numbers = project.documents.numbersIn(corpus.id);
    const counts = project.fields.partOfEach(numbers, 'words').map(String);
    const wanted = new Set(matchingValues(field, condition.value, [...new Set(counts)]));
    return numbers.filter((_, i) => wanted.has(counts[i]));
  }
  return valuesAskedFor(project, corpus, condition).flatMap((value) =>
    project.fields.documentsWith(corpus.id, field, value),
  );
}

export function valuesAskedFor(project: Project, corpus: Corpus, condition: Condition): string[] {
  const field = fieldNamed(project, corpus, condition.field);
  const asTags = (): string =>
    condition.value
      .split(',')
      .map((name) => languageTag(name) ?? name)
      .join(',');
  const values = project.fields.values(corpus.id, field).map(({ value }) => value);
  return matchingValues(field, field === 'language' ? asTags() : condition.value, values);
}

export function fieldNamed(project: Project, corpus: Corpus, written: string): string {
  const names = project.fields.names(corpus.id);
  const name = [WORD_COUNT, ...names].find((other) => other.toLowerCase() === written.trim().toLowerCase());
  if (name !== undefined) return name;
  throw new InputError(
    `“${corpus.name}” has no field named “${written}”. Its fields are ${quoteList(names, 30)}.`,
  );
}
