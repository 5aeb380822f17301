import type { ConceptDocuments, DocumentSubjects, Lacking } from '../../contract/concept-usage';
import { isGiven } from '../../contract/indexing';
import { orderFor } from '../../core/vocabulary/ordering';
import { reachedFrom } from '../../core/vocabulary/reached-from';
import type { Term } from '../../core/vocabulary/terms';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';
import { AssignmentReader } from '../indexing/assignments';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { MOST_HELD } from '../vocabulary/open-vocabulary';
import { Holdings } from './holdings';
import type { Heading } from './record-index';

const MOST_LACKING = 1000;

const documentsIn = (headings: Heading[]): number[] =>
  headings.flatMap(({ documents }) => documents).sort((a, b) => a - b);

export const nameOf = ({ documents }: Project, { number, id, title }: DocumentBrief): string =>
  title || `${id}: ${documents.heading(number)?.opening.replace(/\s+/g, ' ').trim()}`;

export function listConceptDocuments(
  { vocabulary, language, of, offset, limit }: Parsed<'usage.documents'>,
  task: TaskContext,
): ConceptDocuments {
  const holdings = new Holdings(task, vocabulary);
  const { thesaurus } = holdings.reader.catalogue;
  const concepts =
    'uri' in of
      ? reachedFrom([of.uri], (uri) => (of.withNarrower ? thesaurus.narrower(uri) : []))
      : new Set<Term>();
  const numbers =
    'uri' in of
      ? holdings.documentsOf(concepts)
      : documentsIn(holdings.records.naming(null).filter(({ written }) => written === of.written));
  const rows = task.project.documents.briefs(numbers.slice(offset, offset + limit)).map((brief) => {
    const assignments = holdings.reader
      .read(brief)
      .assignments.filter((one) => isGiven(one) && concepts.has(one.uri))
      .map((one) => ({ ...one, label: thesaurus.name(one.uri, language) }));
    const { number, id, title } = brief;
    return { number, id, title, name: nameOf(task.project, brief), assignments };
  });
  return { total: numbers.length, rows, awaiting: holdings.awaiting(concepts, numbers) };
}

export function listLacking({ vocabulary, language }: Parsed<'usage.lacking'>, task: TaskContext): Lacking {
  const holdings = new Holdings(task, vocabulary);
  const order = orderFor(language);
  const { entries, thesaurus } = holdings.reader.catalogue;
  const candidates = [...entries]
    .filter(([, { kind, status }]) => kind === 'concept' && status === 'candidate')
    .map(([uri]) => ({ uri, documents: holdings.documentsOf(new Set([uri])).length }))
    .filter(({ documents }) => documents > 0)
    .map((row) => ({ ...row, label: thesaurus.name(row.uri, language) }))
    .sort((a, b) => b.documents - a.documents || order(a.label, b.label));
  const subjects = [...Map.groupBy(holdings.records.naming(null), ({ written }) => written)]
    .map(([written, headings]) => ({
      written,
      language: headings[0].language,
      documents: documentsIn(headings).length,
    }))
    .sort((a, b) => b.documents - a.documents);
  return { candidates, subjects: { total: subjects.length, rows: subjects.slice(0, MOST_LACKING) } };
}

export function readDocumentSubjects(
  { number }: Parsed<'usage.subjects'>,
  task: TaskContext,
): DocumentSubjects {
  const { documents, vocabularies, assignments: stored } = task.project;
  const [brief] = documents.briefs([number]);
  if (!brief) return { given: [], unresolved: [] };
  const all = vocabularies.all();
  // With more vocabularies than a thread holds, asking each would open them all again for every document.
  const asked = all.filter(
    ({ id, namespace }) =>
      stored.decisions(id, number).length > 0 ||
      brief.subjects.some((written) => all.length <= MOST_HELD || written.startsWith(namespace)),
  );
  let unresolved = new Set(brief.subjects);
  const given = asked.flatMap(({ id, name }) => {
    const reader = new AssignmentReader(task, id);
    const read = reader.read(brief);
    unresolved = unresolved.intersection(new Set(read.unresolved));
    const subjects = read.assignments
      .filter(isGiven)
      .map((one) => ({ ...one, label: reader.catalogue.thesaurus.name(one.uri, brief.language) }));
    return subjects.length > 0 ? { vocabulary: id, name, subjects } : [];
  });
  return { given, unresolved: brief.subjects.filter((written) => unresolved.has(written)) };
}
