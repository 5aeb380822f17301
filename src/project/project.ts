import { Analyses } from './analyses';
import { Assignments } from './assignments';
import { bytesOf } from './backing-up';
import { Batches } from './batches';
import { borrow } from './borrowing';
import { Corpora } from './corpora';
import { Documents } from './documents';
import { Evaluations } from './evaluations';
import { Fields } from './fields';
import { Filters } from './filters';
import { Graphs } from './graphs';
import { Journal } from './journal';
import { KeyphraseRuns } from './keyphrase-runs';
import { Lists } from './lists';
import { Models } from './models';
import { Origins } from './origins';
import { openForReading, openForWriting, type Connection } from './project-file';
import { Runs } from './runs';
import { SearchIndex } from './search-index';
import { Settings } from './settings';
import { Usage } from './usage';
import { VectorCache } from './vector-cache';
import { Vocabularies } from './vocabularies';
import { VocabularyRecords } from './vocabulary-records';

export interface Temporary {
  isSearched: boolean;
  /** The project whose vocabularies and models it starts with. */
  lender?: string;
}

/** One connection to a project file, and its stores. */
export class Project {
  readonly analyses: Analyses;
  readonly assignments: Assignments;
  readonly batches: Batches;
  readonly corpora: Corpora;
  readonly documents: Documents;
  readonly evaluations: Evaluations;
  readonly fields: Fields;
  readonly filters: Filters;
  readonly graphs: Graphs;
  readonly journal: Journal;
  readonly keyphraseRuns: KeyphraseRuns;
  readonly lists: Lists;
  readonly models: Models;
  readonly origins: Origins;
  readonly runs: Runs;
  readonly search: SearchIndex;
  readonly settings: Settings;
  readonly usage: Usage;
  readonly vectorCache: VectorCache;
  readonly vocabularies: Vocabularies;
  readonly vocabularyRecords: VocabularyRecords;
  private isSearched = true;
  private readonly db: Connection;

  private constructor(db: Connection) {
    this.db = db;
    this.analyses = new Analyses(db);
    this.assignments = new Assignments(db);
    this.batches = new Batches(db);
    this.corpora = new Corpora(db);
    this.documents = new Documents(db);
    this.evaluations = new Evaluations(db);
    this.fields = new Fields(db);
    this.filters = new Filters(db);
    this.graphs = new Graphs(db);
    this.journal = new Journal(db);
    this.keyphraseRuns = new KeyphraseRuns(db);
    this.lists = new Lists(db);
    this.models = new Models(db);
    this.origins = new Origins(db);
    this.runs = new Runs(db);
    this.search = new SearchIndex(db);
    this.settings = new Settings(db);
    this.usage = new Usage(db);
    this.vectorCache = new VectorCache(db);
    this.vocabularies = new Vocabularies(db);
    this.vocabularyRecords = new VocabularyRecords(db);
  }

  static write(path: string, create: boolean): Project {
    const project = new Project(openForWriting(path, create));
    try {
      // A file of an earlier format gets its index here.
      if (project.search.isBehind()) project.transaction(() => {});
      return project;
    } catch (error) {
      project.close();
      throw error;
    }
  }

  /** Sees the project as it is at the first read, whatever is written before `close`. */
  static snapshot(path: string): Project {
    return new Project(openForReading(path).exec('BEGIN'));
  }

  get path(): string {
    return this.db.name;
  }

  /** For a project that lasts one command. It need not survive a power cut, and may never be searched. */
  makeTemporary({ isSearched, lender }: Temporary): void {
    this.db.pragma('synchronous = OFF');
    this.isSearched = isSearched;
    if (lender !== undefined) borrow(this.db, lender);
  }

  /** The full-text index takes in whatever the work changed, before the same commit. */
  transaction<Result>(work: () => Result): Result {
    const indexed = (): Result => {
      const result = work();
      if (this.isSearched) this.search.catchUp();
      return result;
    };
    return this.db.transaction(indexed).immediate();
  }

  bytes(): number {
    return bytesOf(this.db);
  }

  /** Differs after a commit by another program, and after none of this connection's. */
  outsideRevision(): number {
    return this.db.pragma('data_version', { simple: true }) as number;
  }

  /** Gives unused pages back to the disk. */
  shrink(): void {
    this.search.compact();
    this.db.exec('VACUUM').pragma('wal_checkpoint(TRUNCATE)');
  }

  /** The last connection to close moves the write-ahead log into the file. */
  close(): void {
    this.db.close();
  }
}
