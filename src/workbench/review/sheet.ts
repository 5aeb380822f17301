import type { Assignment } from '../../contract/indexing';
import type { NotedConcept, Sheet, SheetRow } from '../../contract/review';
import type { ResourceName } from '../../contract/vocabulary';
import type { Term } from '../../core/vocabulary/terms';
import type { Thesaurus } from '../../core/vocabulary/thesaurus';
import type { DocumentBrief } from '../../project/documents';
import { AssignmentReader } from '../indexing/assignments';
import { settingFor } from '../indexing/setting';
import type { TaskContext } from '../task-context';
import { nameOf, namesOf } from '../vocabulary/browsing';
import { describeModel } from './batches';
import { evidenceIn } from './evidence';
import { briefAt, languageFor, scopeNoteOf, type AtDesk } from './reading';

const MOST_HIGHLIGHTS = 500;

export function readSheet(at: AtDesk, task: TaskContext): Sheet {
  const { project } = task;
  const { batches, journal, vocabularies } = project;
  const brief = briefAt(project, at);
  let unresolved = brief.subjects;
  const groups = batches.vocabularies(at.batch).map(({ vocabulary, model }) => {
    const read = readRows(task, vocabulary, brief);
    unresolved = unresolved.filter((subject) => read.unresolved.includes(subject));
    const { name } = vocabularies.get(vocabulary);
    return { vocabulary, name, model: describeModel(project, model), rows: read.rows };
  });
  return {
    number: at.document,
    isReviewed: false,
    isWaiting: false,
    ...batches.queued(at.batch, at.document),
    groups,
    unresolved,
    undo: journal.toUndo(at)?.description ?? null,
    redo: journal.toRedo(at)?.description ?? null,
  };
}

const rank = ({ isInRecord, score }: Assignment): number => (isInRecord ? 2 : (score ?? -1));

function readRows(
  task: TaskContext,
  vocabulary: number,
  brief: DocumentBrief,
): { rows: SheetRow[]; unresolved: string[] } {
  const reader = new AssignmentReader(task, vocabulary);
  const { assignments, unresolved } = reader.read(brief);
  const setting = settingFor(task, vocabulary);
  const { thesaurus } = setting.subjects;
  const language = languageFor(reader.catalogue, brief);
  const evidence = evidenceIn(task.project, setting, brief);
  const isSubject = (uri: Term): boolean => setting.subjects.numberOf(uri) !== undefined;
  const noted = (name: ResourceName): NotedConcept => ({
    ...name,
    scopeNote: scopeNoteOf(thesaurus, name.uri, language),
  });
  const subjectsAmong = (uris: Term[]): NotedConcept[] =>
    namesOf(thesaurus, uris.filter(isSubject), language).map(noted);

  const rows = assignments
    .filter(({ uri, state }) => state !== 'suggested' || isSubject(uri))
    .sort((a, b) => rank(b) - rank(a))
    .map((assignment) => {
      const { uri } = assignment;
      const found = evidence.get(uri) ?? [];
      return {
        ...assignment,
        ...noted(nameOf(thesaurus, uri, language)),
        vocabulary,
        evidence: found.slice(0, MOST_HIGHLIGHTS),
        mentions: found.length,
        path: lineAbove(thesaurus, uri, isSubject).map((above) => thesaurus.name(above, language)),
        broader: subjectsAmong(thesaurus.broader(uri)),
        narrower: subjectsAmong(thesaurus.narrower(uri)),
      };
    });
  return { rows, unresolved };
}

/** Top first. Where there are several parents, it follows one that could be a subject. */
function lineAbove(thesaurus: Thesaurus, uri: Term, isSubject: (uri: Term) => boolean): Term[] {
  const line = new Set([uri]);
  for (const each of line) {
    const parents = thesaurus.broader(each);
    if (parents.length > 0) line.add(parents.find(isSubject) ?? parents[0]);
  }
  return [...line].slice(1).reverse();
}
