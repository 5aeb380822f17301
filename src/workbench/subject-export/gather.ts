import type { Assignment } from '../../contract/indexing';
import type { SubjectExport } from '../../contract/subject-export';
import { InputError } from '../../core/errors';
import type { Suggestion } from '../../core/indexing/method';
import { languageName } from '../../core/text/language-tags';
import { bestFor } from '../../core/vocabulary/thesaurus';
import { oneLine, type Outgoing, type Subject, type Warn } from '../../formats/subjects/format';
import type { StoredDocument } from '../../project/documents';
import { AssignmentReader } from '../indexing/assignments';
import { readForSubjects } from '../indexing/meaning';
import { readTitled } from '../indexing/setting';
import { suggesterFor } from '../indexing/suggesters';
import type { TaskContext } from '../task-context';
import { sourceCodeOf } from './source-code';

type Gather = (
  document: StoredDocument,
  warn: Warn,
) => Pick<Outgoing, 'subjects' | 'otherSubjects' | 'rejected'>;

type SuggestionSource = (document: StoredDocument, stored: Assignment[]) => Assignment[];

/** Gives what goes out for a document, from all the vocabularies. */
export async function gatherer(
  request: SubjectExport,
  numbers: number[],
  task: TaskContext,
): Promise<(document: StoredDocument, warn: Warn) => Outgoing> {
  const gathers: Gather[] = [];
  for (const id of new Set(request.vocabularies))
    gathers.push(fromVocabulary(id, request, await suggestionSource(id, request, numbers, task), task));
  return (record, warn) => {
    const found = gathers.map((gather) => gather(record, warn));
    // Two vocabularies may hold one concept.
    const uris = new Set<string>();
    const all = found.flatMap(({ subjects }) => subjects);
    const given = all.filter(({ state, uri }) => state !== 'suggested' && !uris.has(uri) && uris.add(uri));
    const suggested = all
      .sort((a, b) => (b.score ?? 0) - (a.score ?? 0))
      .filter(({ uri }) => !uris.has(uri) && uris.add(uri))
      .slice(0, request.suggestions?.most);
    return {
      record,
      original: task.project.origins.original(record.number),
      subjects: [...given, ...suggested],
      otherSubjects: record.subjects.filter((each) =>
        found.every(({ otherSubjects }) => otherSubjects.includes(each)),
      ),
      rejected: found.flatMap(({ rejected }) => rejected),
    };
  };
}

function fromVocabulary(
  id: number,
  request: SubjectExport,
  suggestionsFor: SuggestionSource,
  task: TaskContext,
): Gather {
  const { name: vocabulary, language: own } = task.project.vocabularies.get(id);
  const language = request.language ?? own;
  const source = sourceCodeOf({ vocabulary: id }, task);
  const reader = new AssignmentReader(task, id);
  const { entries, thesaurus } = reader.catalogue;
  const labelOf = (uri: string): string => oneLine(thesaurus.name(uri, language)).normalize();

  function toSubject(assignment: Assignment, warn: Warn): Subject[] {
    const { uri, state, isInRecord } = assignment;
    if (state === 'rejected') return [];
    const [entry, label] = [entries.get(uri), labelOf(uri)];
    if (entry?.kind !== 'concept' || entry.status === 'deprecated') {
      warn(
        'A concept that is deprecated or deleted, with no one concept to take its place, is not exported.',
        label,
      );
      return [];
    }
    const found = bestFor(thesaurus.names(uri), language)?.language;
    if (!isInRecord && found !== '' && found?.split('-')[0] !== language.split('-')[0])
      warn(`A concept has no label in ${languageName(language)}, so another name is used.`, label);
    return [{ ...assignment, state, label, vocabulary, source, isCandidate: entry.status === 'candidate' }];
  }

  return (document, warn) => {
    const { assignments, unresolved, isReviewed } = reader.read(document);
    const settled = assignments.filter(({ state }) => state !== 'suggested');
    // Whoever finished a document's review passed over the suggestions that are left.
    const suggested = isReviewed
      ? []
      : suggestionsFor(document, assignments).filter(({ uri }) => !settled.some((each) => each.uri === uri));
    return {
      subjects: [...settled, ...suggested].flatMap((assignment) => toSubject(assignment, warn)),
      otherSubjects: unresolved,
      rejected: settled
        .filter(({ state, isInRecord }) => state === 'rejected' && isInRecord)
        .map(({ uri }) => labelOf(uri)),
    };
  };
}

/** The suggestions that reach the threshold: stored ones, or fresh ones where the request names what makes them. */
async function suggestionSource(
  vocabulary: number,
  { suggestions }: SubjectExport,
  numbers: number[],
  task: TaskContext,
): Promise<SuggestionSource> {
  if (!suggestions) return () => [];
  const isSure = ({ score }: { score: number | null }): boolean => (score ?? 0) >= suggestions.threshold;
  const [suggesting, another] = suggestions.from.filter((each) => each.vocabulary === vocabulary);
  if (another) throw new InputError('Two of the models are for one vocabulary. Choose one of them.');
  if (!suggesting) return (_, stored) => stored.filter((each) => each.state === 'suggested' && isSure(each));
  const open = suggesterFor(task, suggesting);
  const { suggest, name } = open;
  // Records are written without waiting, so whatever needs an embedding model is suggested first.
  const briefs = task.project.documents.briefs(numbers).filter(({ language }) => open.comparers(language));
  const ready = new Map<number, Suggestion[]>();
  const progress = task.stage('Suggesting subjects');
  for await (const [i, document] of readForSubjects(task, open, briefs)) {
    progress(i / briefs.length);
    ready.set(briefs[i].number, suggest(document).filter(isSure));
  }
  const made = {
    isInRecord: false,
    inBulk: false,
    suggestedBy: name,
    decidedBy: null,
    at: new Date().toISOString(),
  };
  return (document) =>
    (ready.get(document.number) ?? suggest(readTitled(task.project, [document])[0]))
      .filter(isSure)
      .map(({ uri, score }) => ({ ...made, uri, score, storedAs: [], state: 'suggested' }));
}
