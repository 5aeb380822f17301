import { isGiven } from '../../contract/indexing';
import { reachedFrom } from '../../core/vocabulary/reached-from';
import type { Term } from '../../core/vocabulary/terms';
import type { Project } from '../../project/project';
import { AssignmentReader } from '../indexing/assignments';
import { SHARES, type Share, type Succession } from '../indexing/succession';
import type { TaskContext } from '../task-context';
import { openVocabulary, type OpenVocabulary } from '../vocabulary/open-vocabulary';
import { recordIndexOf, type RecordIndex } from './record-index';

interface Shared {
  /** The latest entry of the history that is not undone. Shares change with nothing else. */
  entry: number | undefined;
  /** When each document's subject was shared out, by the subject as it is stored. */
  times: Map<string, Map<number, string>>;
  byPart: Map<Term, { document: number; from: string }[]>;
}

const sharedIn = new WeakMap<OpenVocabulary, Shared>();

function sharedOf(
  { journal, vocabularyRecords }: Project,
  open: OpenVocabulary,
  succession: Succession,
): Shared {
  const entry = journal.toUndo(open.settings.id)?.id;
  const kept = sharedIn.get(open);
  if (kept && kept.entry === entry) return kept;
  const times: Shared['times'] = new Map();
  const sent = [...vocabularyRecords.all<Share[]>(open.settings.id, SHARES)].flatMap(([key, shares]) =>
    succession.standing(shares).flatMap(({ from, to, at }) => {
      const document = Number(key);
      times.set(from, (times.get(from) ?? new Map<number, string>()).set(document, at));
      return to.map((part) => ({ part, document, from }));
    }),
  );
  const shared = { entry, times, byPart: Map.groupBy(sent, ({ part }) => part) };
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
    this.shared = sharedOf(task.project, openVocabulary(task, vocabulary), this.reader.succession);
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
    for (const { document } of usage.decided(this.vocabulary, sources)) waiting.delete(document);
    const shared = sources.flatMap((uri) => [...(this.shared.times.get(uri)?.keys() ?? [])]);
    for (const brief of this.project.documents.briefs(shared.filter((document) => waiting.has(document)))) {
      const { assignments } = this.reader.read(brief);
      if (!assignments.some(({ state, uri }) => state === 'suggested' && concepts.has(uri)))
        waiting.delete(brief.number);
    }
    return waiting.size;
  }

  /** By what is stored alone. The doubtful ones among them also have a rejection. */
  storedUnder(sources: Term[]): { given: Set<number>; doubtful: number[] } {
    const { times } = this.shared;
    const given = this.sharedTo(sources);
    for (const { written, documents } of sources.flatMap((uri) => this.records.naming(uri))) {
      const moved = times.get(written);
      for (const document of documents) if (!moved?.has(document)) given.add(document);
    }
    const rejected = new Set<number>();
    for (const { document, concept, verdict, at } of this.project.usage.decided(this.vocabulary, sources)) {
      if (verdict === 'rejected') rejected.add(document);
      else if (at > (times.get(concept)?.get(document) ?? '')) given.add(document);
    }
    return { given, doubtful: [...given.intersection(rejected)] };
  }

  /** A share counts for as long as the document has the subject that was shared out. */
  private sharedTo(parts: Term[]): Set<number> {
    const sent = parts.flatMap((uri) => this.shared.byPart.get(uri) ?? []);
    const found = new Set<number>();
    for (const [from, shares] of Map.groupBy(sent, (share) => share.from)) {
      const holders = new Set([
        ...this.records.headings.of(from).flatMap(({ documents }) => documents),
        ...this.project.usage.decided(this.vocabulary, [from]).map(({ document }) => document),
      ]);
      for (const { document } of shares) if (holders.has(document)) found.add(document);
    }
    return found;
  }

  /** The URIs whose assignments are carried to one of the concepts. */
  private sourcesOf(concepts: Set<Term>): Term[] {
    const { catalogue, succession } = this.reader;
    return [...reachedFrom([...concepts], (uri) => catalogue.thesaurus.predecessors(uri))].filter((uri) =>
      concepts.has(succession.carry(uri)[0]),
    );
  }
}
