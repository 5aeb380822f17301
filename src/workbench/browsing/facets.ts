import type { Facet } from '../../contract/browsing';
import { foldValue } from '../../core/filter';
import { maskOf } from '../../project/search-index';
import { fieldNamed, valuesAskedFor } from '../corpora/document-sets';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { browsedDocuments } from './list-documents';

export function countFacet(
  { set, field: written, limit }: Parsed<'documents.facet'>,
  { project }: TaskContext,
): Facet {
  const corpus = project.corpora.named(set.corpus);
  const field = fieldNamed(project, corpus, written);
  const own = set.where.filter((condition) => fieldNamed(project, corpus, condition.field) === field);
  const others = set.where.filter((condition) => !own.includes(condition));
  const isInSet = maskOf(browsedDocuments(project, { ...set, where: others }));
  const chosen = new Set(own.flatMap((condition) => valuesAskedFor(project, corpus, condition)));

  // A filter ignores letter case, so “Bees” and “bees” are one value.
  const spellings = Map.groupBy(project.fields.postings(corpus.id, field), ({ value }) => foldValue(value));
  const values = [...spellings.values()]
    .map((postings) => {
      const { value } = postings.reduce((a, b) => (b.numbers.length > a.numbers.length ? b : a));
      const held = postings.map(({ numbers }) => numbers.filter((number) => isInSet[number]));
      const documents = held.length === 1 ? held[0].length : new Set(held.flat()).size;
      return { value, documents, isChosen: chosen.has(value) };
    })
    .filter(({ documents, isChosen }) => documents > 0 || isChosen)
    .sort((a, b) => (field === 'year' ? Number(b.value) - Number(a.value) : b.documents - a.documents));
  return { distinct: values.length, values: values.filter(({ isChosen }, i) => isChosen || i < limit) };
}
