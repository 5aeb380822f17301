import { isGiven } from '../../contract/indexing';
import { reachedFrom } from '../../core/vocabulary/reached-from';
import type { Term } from '../../core/vocabulary/terms';
import type { Project } from '../../project/project';
import { AssignmentReader } from '../indexing/assignments';
import { SHARES, type Share } from '../indexing/succession';
import type { TaskContext } from '../task-context';
import { openVocabulary, type OpenVocabulary } from '../vocabulary/open-vocabulary';
import { recordIndexOf, type RecordIndex } from './record-index';

interface Shared {
  /** The latest entry of the history that is not undone. Shares change with nothing else. */
  entry: number | undefined;
  documents: Set<number>;
  byPart: Map<Term, { document: number }[]>;
}

const sharedIn = new WeakMap<OpenVocabulary, Shared>();

function sharedOf({ journal, vocabularyRecords }: Project, open: OpenVocabulary): Shared {
  const entry = journal.toUndo(open.settings.id)?.id;
  const kept = sharedIn.get(open);
  if (kept && kept.entry === entry) return kept;
  const sent = [...vocabularyRecords.all<Share[]>(open.settings.id, SHARES)].flatMap(([key, shares]) =>
    shares.flatMap(({ to }) => to.map((part) => ({ part, document: Number(key) }))),
  );
  const documents = new Set(sent.map(({ document }) => document));
  const shared = { entry, documents, byPart: Map.groupBy(sent, ({ part }) => part) };
  sharedIn.set(open, shared);
  return shared;
}

/** Finds the documents that have a concept today. It agrees with `AssignmentReader`, but reads only the doubtful ones. */
export class Holdings {
  readonly reader: AssignmentReader;
  readonly records: RecordIndex;
  private readonly project: Project;
  private readonly vocabulary: number;
  private readonly shared: Shared;

  constructor(task: TaskContext, vocabulary: number) {
    this.project = task.project;
    this.vocabulary = vocabulary;
    this.reader = new AssignmentReader(task, vocabulary);
    this.records = recordIndexOf(task, vocabulary);
    this.shared = sharedOf(task.project, openVocabulary(task, vocabulary));
  }

  /** Those given any of the concepts, in the order of import. */
  documentsOf(concepts: Set<Term>): number[] {
    const { given, doubtful } = this.storedUnder(this.sourcesOf(concepts));
    for (const brief of this.project.documents.briefs(doubtful)) {
      const { assignments } = this.reader.read(brief);
      if (!assignments.some((one) => isGiven(one) && concepts.has(one.uri))) given.delete(brief.number);
    }
    return [...Int32Array.from(given).sort()];
  }

  /** How many documents, other than `given`, have an undecided suggestion of one of the concepts. */
  awaiting(concepts: Set<Term>, given: number[]): number {
    const { usage } = this.project;
    const sources = this.sourcesOf(new Set(concepts.values().filter((uri) => this.reader.canSuggest(uri))));
    const waiting = new Set(usage.suggested(this.vocabulary, sources)).difference(new Set(given));
    if (waiting.size === 0) return 0;
    const decided = new Set(usage.decided(this.vocabulary, sources).map(([document]) => document));
    const doubtful = waiting.intersection(decided).union(waiting.intersection(this.shared.documents));
    for (const brief of this.project.documents.briefs([...doubtful])) {
      const { assignments } = this.reader.read(brief);
      if (!assignments.some(({ state, uri }) => state === 'suggested' && concepts.has(uri)))
        waiting.delete(brief.number);
    }
    return waiting.size;
  }

  /** By what is stored alone. A rejection or a share may have taken the concept from the doubtful ones. */
  storedUnder(sources: Term[]): { given: Set<number>; doubtful: number[] } {
    const { usage } = this.project;
    const sent = sources.flatMap((uri) => this.shared.byPart.get(uri) ?? []);
    const given = new Set(usage.present(sent.map(({ document }) => document)));
    for (const uri of sources)
      for (const { documents } of this.records.naming(uri)) for (const number of documents) given.add(number);
    const rejected = new Set<number>();
    for (const [number, verdict] of usage.decided(this.vocabulary, sources))
      (verdict === 'rejected' ? rejected : given).add(number);
    const doubtful = given.intersection(rejected).union(given.intersection(this.shared.documents));
    return { given, doubtful: [...doubtful] };
  }

  /** The URIs whose assignments are carried to one of the concepts. */
  private sourcesOf(concepts: Set<Term>): Term[] {
    const { catalogue, succession } = this.reader;
    return [...reachedFrom([...concepts], (uri) => catalogue.thesaurus.predecessors(uri))].filter((uri) =>
      concepts.has(succession.carry(uri)[0]),
    );
  }
}
