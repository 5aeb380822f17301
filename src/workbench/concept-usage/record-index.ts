import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import type { Term } from '../../core/vocabulary/terms';
import type { Project } from '../../project/project';
import { SubjectResolver } from '../indexing/resolve-subject';
import type { TaskContext } from '../task-context';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary, type OpenVocabulary } from '../vocabulary/open-vocabulary';

/** How long a turn keeps the editor's thread from the tree and the form. */
const TURN_MS = 20;
const RECORDS_AT_A_TIME = 500;

/** One way of writing a subject, with the documents of one language whose records have it. */
export interface Heading {
  written: string;
  language: string;
  documents: number[];
}

/** The subjects of all records. It depends on no vocabulary, so an edit does not read the records again. */
class Headings {
  readonly all: Heading[] = [];
  private readonly byWritten = new Map<string, Heading[]>();
  /** Null once every record is read. */
  private last: number | null = 0;

  of(written: string): Heading[] {
    return this.byWritten.get(written) ?? [];
  }

  /** False where there were no more to read. */
  readSome(project: Project): boolean {
    if (this.last === null) return false;
    const records = project.usage.recordsAfter(this.last, RECORDS_AT_A_TIME);
    this.last = records.at(-1)?.number ?? null;
    for (const { number, language, subjects } of records)
      for (const written of new Set(subjects)) this.heading(written, language).documents.push(number);
    return true;
  }

  private heading(written: string, language: string): Heading {
    const known = this.of(written).find((other) => other.language === language);
    if (known) return known;
    const heading = { written, language, documents: [] };
    this.byWritten.set(written, [...this.of(written), heading]);
    this.all.push(heading);
    return heading;
  }
}

/** The records' subjects by the concept that they name, for one revision of a vocabulary. */
export class RecordIndex {
  readonly headings: Headings;
  readonly revision: number;
  private readonly resolver: SubjectResolver;
  private readonly byConcept = new Map<Term | null, Heading[]>();
  private resolved = 0;

  constructor(headings: Headings, catalogue: Catalogue, revision: number) {
    this.headings = headings;
    this.revision = revision;
    this.resolver = new SubjectResolver(catalogue);
  }

  /** Null gives those that name no concept. */
  naming(concept: Term | null): Heading[] {
    return this.byConcept.get(concept) ?? [];
  }

  /** True once the index is whole. */
  advance(project: Project, milliseconds: number): boolean {
    for (const end = performance.now() + milliseconds; performance.now() < end;) {
      const heading = this.headings.all.at(this.resolved);
      if (heading) this.enter(heading);
      else if (!this.headings.readSome(project)) return true;
    }
    return false;
  }

  private enter(heading: Heading): void {
    const concept = this.resolver.resolve(heading.written, heading.language);
    const others = this.byConcept.get(concept);
    if (others) others.push(heading);
    else this.byConcept.set(concept, [heading]);
    this.resolved++;
  }
}

/** A thread serves one project. */
let records: { key: string; headings: Headings } | undefined;
const indexes = new WeakMap<OpenVocabulary, RecordIndex>();

function latest(task: TaskContext, vocabulary: number): RecordIndex {
  const key = JSON.stringify(task.project.corpora.revision());
  if (records?.key !== key) records = { key, headings: new Headings() };
  const open = openVocabulary(task, vocabulary);
  const kept = indexes.get(open);
  if (kept?.headings === records.headings && kept.revision === open.revision) return kept;
  const index = new RecordIndex(records.headings, catalogueOf(task, open), open.revision);
  indexes.set(open, index);
  return index;
}

/** Takes the index a short turn further, and tells whether it is whole. */
export const indexRecords = ({ vocabulary }: { vocabulary: number }, task: TaskContext): boolean =>
  latest(task, vocabulary).advance(task.project, TURN_MS);

/** Does at once whatever `indexRecords` has left. */
export function recordIndexOf(task: TaskContext, vocabulary: number): RecordIndex {
  const index = latest(task, vocabulary);
  index.advance(task.project, Infinity);
  return index;
}
