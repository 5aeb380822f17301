import { isDeepStrictEqual } from 'node:util';
import type { ImportProblem, ImportReport, ImportRequest } from '../../contract/documents';
import { Failure, type JobOptions } from '../../contract/jobs';
import type { DocumentRecord } from '../../core/record';
import { fullText } from '../../core/text/analysis';
import { languageTag } from '../../core/text/language-tags';
import { readDocuments } from '../../formats/read-documents';
import type { Services } from '../services';
import { counted } from '../wording';
import type { AnalysedBatch } from './analyse-batch';
import { BATCH_CHARACTERS, BATCH_DOCUMENTS } from './batch-size';

const MOST_PROBLEMS = 1000;
/** Enough of a document to tell its language. */
const LANGUAGE_SAMPLE = 1000;

/** Reads files, has the pool analyse them, and commits each batch in order. */
export async function importDocuments(
  request: ImportRequest,
  services: Services,
  job: JobOptions,
): Promise<ImportReport> {
  const run = new Import(request, services, job);
  try {
    await services.analyses.bringUpToDate(job);
    for await (const { items, done } of readDocuments(request.paths, { encoding: request.encoding })) {
      job.signal?.throwIfAborted();
      for (const item of items) {
        if ('problem' in item) run.note(item.problem);
        else if (run.take(item.record, item)) await run.send(done);
      }
    }
    await run.finish();
  } catch (error) {
    if (!job.signal?.aborted) throw error;
    run.report.cancelled = true;
  } finally {
    await run.settle();
  }
  return run.report;
}

interface SentBatch {
  records: DocumentRecord[];
  analysed: Promise<AnalysedBatch>;
  done: number;
}

class Import {
  readonly report: ImportReport;
  private readonly request: ImportRequest;
  private readonly services: Services;
  private readonly job: JobOptions;
  private readonly language: string | undefined;
  private mainLanguage: string | undefined;
  private corpus: number | undefined;
  private batch: DocumentRecord[] = [];
  private batchSize = 0;
  private readonly sent: SentBatch[] = [];
  /** Records that are taken but not yet stored, by id. */
  private readonly unstored = new Map<string, DocumentRecord>();
  private readonly statedLanguages = new Map<string, string | undefined>();

  constructor(request: ImportRequest, services: Services, job: JobOptions) {
    this.request = request;
    this.services = services;
    this.job = job;
    this.language = request.language === undefined ? undefined : chosenLanguage(request.language);
    const { corpora } = services.project;
    const existing = corpora.find(request.corpus);
    this.corpus = existing?.id;
    this.mainLanguage = this.language ?? (existing && corpora.sizes(existing.id)[0]?.language);
    this.report = {
      corpus: existing?.name ?? request.corpus,
      added: 0,
      unchanged: 0,
      cancelled: false,
      errors: 0,
      problems: [],
    };
  }

  note(problem: ImportProblem): void {
    if (problem.severity === 'error') this.report.errors++;
    const { problems } = this.report;
    if (problems.length < MOST_PROBLEMS) problems.push(problem);
    else if (problem.severity === 'error') {
      // A flood of warnings must not hide an error.
      const warning = problems.findLastIndex(({ severity }) => severity === 'warning');
      if (warning >= 0) problems[warning] = problem;
    }
  }

  /** Adds a record to the batch unless the corpus has its id. True when the batch is full. */
  take(record: DocumentRecord, { file, line }: { file: string; line?: number }): boolean {
    const earlier = this.unstored.get(record.id) ?? this.stored(record.id);
    if (!earlier) {
      this.unstored.set(record.id, record);
      this.batch.push(record);
      this.batchSize += record.title.length + record.text.length;
    } else if (sameContent(earlier, record)) {
      this.report.unchanged++;
    } else {
      const message = `The corpus already has a different document with the id “${record.id}”, so this one was left out. Give it another id, or import it into another corpus.`;
      this.note({ file, line, severity: 'error', message });
    }
    return this.batchSize >= BATCH_CHARACTERS || this.batch.length >= BATCH_DOCUMENTS;
  }

  async send(done: number): Promise<void> {
    const { pool } = this.services;
    const { signal } = this.job;
    const records = this.batch;
    this.batch = [];
    this.batchSize = 0;
    const texts = records.map((record) => ({
      text: fullText(record.title, record.text),
      language: this.languageOf(record),
    }));
    if (this.mainLanguage === undefined) {
      const samples = texts.map(({ text }) => text.slice(0, LANGUAGE_SAMPLE));
      this.mainLanguage = (await pool.run('detectMainLanguage', samples, { signal })) ?? 'en';
    }
    const analysed = pool.run('analyseBatch', { texts, mainLanguage: this.mainLanguage }, { signal });
    // Its failure is met when its turn comes.
    analysed.catch(() => {});
    this.sent.push({ records, analysed, done });
    while (this.sent.length > pool.threads + 1) await this.storeOldest();
  }

  async finish(): Promise<void> {
    if (this.batch.length > 0) await this.send(1);
    while (this.sent.length > 0) await this.storeOldest();
    const { added, unchanged, errors } = this.report;
    if (added + unchanged + errors === 0) {
      this.note({
        file: this.request.paths.join(', '),
        severity: 'error',
        message: 'No documents were found.',
      });
    }
  }

  async settle(): Promise<void> {
    await Promise.allSettled(this.sent.map(({ analysed }) => analysed));
  }

  private async storeOldest(): Promise<void> {
    const { project, analyses } = this.services;
    const [{ records, analysed, done }] = this.sent.splice(0, 1);
    const batch = await analysed;
    let corpus: number | undefined;
    let added = 0;
    analyses.store(batch, ({ language, words }, index) => {
      // Made only now, so that an import that reads nothing leaves nothing behind.
      corpus ??= project.corpora.findOrCreate(this.request.corpus, this.request.description ?? '');
      const number = project.documents.add(corpus, records[index], language, words);
      if (number === undefined) return undefined;
      project.fields.add(corpus, number, records[index], language);
      added++;
      return number;
    });
    this.corpus = corpus;
    for (const { id } of records) this.unstored.delete(id);
    this.report.added += added;
    this.report.unchanged += records.length - added;
    this.job.onProgress?.({ stage: 'Importing', done, detail: counted(this.report.added, 'document') });
  }

  private stored(id: string): DocumentRecord | undefined {
    const { documents } = this.services.project;
    const number = this.corpus === undefined ? undefined : documents.numberOf(this.corpus, id);
    return number === undefined ? undefined : documents.read(number);
  }

  private languageOf({ language }: DocumentRecord): string | undefined {
    if (this.language !== undefined || language === null) return this.language;
    if (!this.statedLanguages.has(language)) this.statedLanguages.set(language, languageTag(language));
    return this.statedLanguages.get(language);
  }
}

function chosenLanguage(written: string): string {
  const tag = languageTag(written);
  if (tag) return tag;
  throw new Failure({
    kind: 'usage',
    message: `“${written}” is not a language. Use a tag such as en, fr or zh, or a name.`,
  });
}

/** As SQLite would give it back, where half a surrogate pair does not survive. */
const contentOf = ({ title, text, date, keywords, subjects, fields }: DocumentRecord): unknown[] => [
  title.toWellFormed(),
  text.toWellFormed(),
  date,
  keywords,
  subjects,
  { ...fields },
];

const sameContent = (a: DocumentRecord, b: DocumentRecord): boolean =>
  isDeepStrictEqual(contentOf(a), contentOf(b));
