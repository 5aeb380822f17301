import type { Condition, DocumentSet } from '../../contract/documents';
import { InputError } from '../../core/errors';
import { matchingValues } from '../../core/filter';
import { languageTag } from '../../core/text/language-tags';
import type { Corpus } from '../../project/corpora';
import type { Project } from '../../project/project';
import { quoteList } from '../wording';

export const describeConditions = (where: Condition[]): string =>
  where.map(({ field, value }) => `${field}=${value}`).join(' and ');

/** The numbers of a set's documents, in the order of import. */
export function documentsOf(project: Project, set: DocumentSet): number[] {
  const corpus = project.corpora.named(set.corpus);
  const matches = set.where.map((condition) => matching(project, corpus, condition));
  return project.documents
    .numbersIn(corpus.id)
    .filter((number) => matches.every((match) => match.has(number)));
}

/** Like `documentsOf`, but says why a set is empty. */
export function someDocumentsOf(project: Project, set: DocumentSet, role: 'target' | 'context'): number[] {
  const numbers = documentsOf(project, set);
  if (numbers.length > 0) return numbers;
  const corpus = project.corpora.named(set.corpus);
  const empty = `The ${role} is empty: no document in “${corpus.name}” matches`;
  const culprit = set.where.find((condition) => matching(project, corpus, condition).size === 0);
  if (!culprit)
    throw new InputError(`${empty} ${describeConditions(set.where)} together. Remove a condition.`);
  const field = fieldNamed(project, corpus, culprit.field);
  const values = project.fields.values(corpus.id, field).map(({ value }) => value);
  const known =
    values.length > 0
      ? `Its values of ${field} are ${quoteList(values)}.`
      : `Its documents have no ${field}.`;
  throw new InputError(`${empty} ${describeConditions([culprit])}. ${known}`);
}

function matching(project: Project, corpus: Corpus, condition: Condition): Set<number> {
  const field = fieldNamed(project, corpus, condition.field);
  const asTags = (): string =>
    condition.value
      .split(',')
      .map((name) => languageTag(name) ?? name)
      .join(',');
  const values = project.fields.values(corpus.id, field).map(({ value }) => value);
  const wanted = matchingValues(field, field === 'language' ? asTags() : condition.value, values);
  return new Set(wanted.flatMap((value) => project.fields.documentsWith(corpus.id, field, value)));
}

function fieldNamed(project: Project, corpus: Corpus, written: string): string {
  const names = project.fields.names(corpus.id);
  const name = names.find((other) => other.toLowerCase() === written.trim().toLowerCase());
  if (name !== undefined) return name;
  throw new InputError(
    `“${corpus.name}” has no field named “${written}”. Its fields are ${quoteList(names, 30)}.`,
  );
}
