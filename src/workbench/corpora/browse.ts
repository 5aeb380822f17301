import type {
  DocumentContent,
  DocumentPage,
  DocumentRow,
  FieldSummary,
  Highlight,
} from '../../contract/documents';
import { InputError } from '../../core/errors';
import { excerptOf, findSpans } from '../../core/search/matches';
import { parseSearch, soughtTerms, type Term } from '../../core/search/query';
import type { Project } from '../../project/project';
import { pageOfList } from '../browsing/list-documents';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';

const MOST_VALUES = 200;
/** More would slow the reader, and help nobody. */
const MOST_HIGHLIGHTS = 5000;

function termsOf(search = ''): Term[] {
  const query = parseSearch(search);
  return query ? soughtTerms(query) : [];
}

export function readPage(page: Parsed<'documents.page'>, { project }: TaskContext): DocumentPage {
  const { total, numbers } = pageOfList(project, page);
  const terms = termsOf(page.set.search);
  const rows = numbers
    .flatMap((number) => project.documents.heading(number) ?? [])
    .map((row) => (terms.length > 0 ? { ...row, found: foundIn(project, row, terms) } : row));
  return { total, rows };
}

function foundIn(project: Project, { number, title }: DocumentRow, terms: Term[]): DocumentRow['found'] {
  const excerpt = excerptOf(project.documents.read(number)?.text ?? '', terms);
  const pages = project.origins.read(number)?.pages;
  return {
    inTitle: findSpans(title, terms),
    passage: excerpt && {
      text: excerpt.text,
      marks: excerpt.marks,
      page: (pages && pages.findLastIndex((start) => start <= excerpt.at) + 1) || null,
    },
  };
}

export function readDocument(
  { number, search }: Parsed<'documents.read'>,
  { project }: TaskContext,
): DocumentContent {
  const document = project.documents.read(number);
  const origin = project.origins.read(number);
  if (!document || !origin) throw new InputError('That document is no longer in the project.');
  const terms = termsOf(search);
  const found = (['title', 'text'] as const).flatMap((part) =>
    findSpans(document[part], terms, MOST_HIGHLIGHTS).map((span): Highlight => ({ part, ...span })),
  );
  return { ...document, origin, ...(terms.length > 0 && { found }) };
}

export function summariseFields({ corpus }: { corpus: string }, { project }: TaskContext): FieldSummary[] {
  const { id } = project.corpora.named(corpus);
  return project.fields.names(id).map((name) => {
    if (name === 'id') return { name, distinct: project.corpora.count(id), values: [] };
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
      values: name === 'date' ? [] : values.slice(0, MOST_VALUES),
    };
  });
}
