import type { DocumentContent, DocumentPage, DocumentSet, FieldSummary } from '../../contract/documents';
import { InputError } from '../../core/errors';
import type { TaskContext } from '../task-context';
import { documentsOf } from './document-sets';

const MOST_VALUES = 200;

export function readPage(
  { set, offset, limit }: { set: DocumentSet; offset: number; limit: number },
  { project }: TaskContext,
): DocumentPage {
  const numbers = documentsOf(project, set);
  const rows = numbers
    .slice(offset, offset + limit)
    .flatMap((number) => project.documents.heading(number) ?? []);
  return { total: numbers.length, rows };
}

export function readDocument({ number }: { number: number }, { project }: TaskContext): DocumentContent {
  const document = project.documents.read(number);
  const origin = project.origins.read(number);
  if (!document || !origin) throw new InputError('That document is no longer in the project.');
  return { ...document, origin };
}

export function summariseFields({ corpus }: { corpus: string }, { project }: TaskContext): FieldSummary[] {
  const { id } = project.corpora.named(corpus);
  return project.fields.names(id).map((name) => {
    const values = project.fields.values(id, name);
    if (name === 'year')
      return {
        name,
        distinct: values.length,
        values: values.sort((a, b) => Number(a.value) - Number(b.value)),
      };
    return {
      name,
      distinct: values.length,
      values: name === 'id' || name === 'date' ? [] : values.slice(0, MOST_VALUES),
    };
  });
}
