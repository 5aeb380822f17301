import { importRequest, type ImportReport, type ImportRequest } from '../../contract/importing';
import { Failure, type JobOptions } from '../../contract/jobs';
import type { DocumentRecord } from '../../core/record';
import { fullText } from '../../core/text/analysis';
import { languageTag } from '../../core/text/language-tags';
import { DOCUMENT_FORMATS } from '../../formats/documents/index';
import { readDocuments } from '../../formats/documents/read-documents';
import type { ReadRecord } from '../../formats/documents/read-file';
import type { LanguageSource, StoredOrigin } from '../../project/origins';
import type { Project } from '../../project/project';
import type { Services } from '../services';
import { counted } from '../wording';
import type { AnalysedBatch } from './analyse-batch';
import { BATCH_CHARACTERS, BATCH_DOCUMENTS } from './batch-size';
import { contentDigest } from './content-digest';
import { ImportTally } from './import-tally';

/** Enough of a document to tell its language. */
const LANGUAGE_SAMPLE = 1000;

/** Reads files, has the pool analyse them, and commits each batch in order. */
export async function importDocuments(
  request: ImportRequest,
  services: Services,
  job: JobOptions,
): Promise<ImportReport> {
  const { paths, encoding, columns, dateOrder, withoutReferences } = request;
  const { corpora, settings } = services.project;
  const run = new Import(request, services, job);
  const options = { encoding, columns, dateOrder, withoutReferences };
  const readers = services.pool.startReading();
  const stopReading = (): void => void readers.close();
  job.signal?.addEventListener('abort', stopReading);
  const hooks = { readApart: readers.read, isStored: run.isStored, onPlanning: run.onPlanning };
  let cancelled = false;
  settings.set('unfinished-import', request);
  try {
    await services.analyses.bringUpToDate(job);
    for await (const { items, done } of readDocuments(paths, options, hooks)) {
      job.signal?.throwIfAborted();
      run.reach(done);
      for (const item of items) {
        if ('problem' in item) run.tally.note(item.problem);
        else if (run.take(item)) await run.send();
      }
    }
    await run.finish();
    settings.set('unfinished-import', null);
  } catch (error) {
    if (!job.signal?.aborted) throw error;
    cancelled = true;
  } finally {
    job.signal?.removeEventListener('abort', stopReading);
    await Promise.all([readers.close(), run.settle()]);
  }
  return run.tally.report(corpora.find(request.corpus)?.name ?? request.corpus, cancelled);
}

export const unfinishedImport = ({ settings }: Project): ImportRequest | null =>
  importRequest.safeParse(settings.get('unfinished-import')).data ?? null;

interface SentBatch {
  items: ReadRecord[];
  analysed: Promise<AnalysedBatch>;
}

class Import {
  readonly tally = new ImportTally();
  private readonly request: ImportRequest;
  private readonly services: Services;
  private readonly job: JobOptions;
  private readonly language: string | undefined;
  private mainLanguage: string | undefined;
  private corpus: number | undefined;
  private done = 0;
  private batch: ReadRecord[] = [];
  private batchSize = 0;
  private readonly sent: SentBatch[] = [];
  /** Records that are taken but not yet stored, by id. */
  private readonly unstored = new Map<string, DocumentRecord>();
  private readonly statedLanguages = new Map<string, string | undefined>();
  /** With their formats. */
  private readonly storedFiles: Map<string, string>;

  constructor(request: ImportRequest, services: Services, job: JobOptions) {
    this.request = request;
    this.services = services;
    this.job = job;
    this.language = request.language === undefined ? undefined : chosenLanguage(request.language);
    const { corpora, origins } = services.project;
    const existing = corpora.find(request.corpus);
    this.corpus = existing?.id;
    this.mainLanguage = this.language ?? (existing && corpora.sizes(existing.id)[0]?.language);
    const whole = DOCUMENT_FORMATS.filter(({ holds }) => holds === 'document').map(({ name }) => name);
    this.storedFiles = new Map(existing && request.resume ? origins.files(existing.id, whole) : []);
  }

  readonly isStored = (path: string, recordId?: string): boolean => {
    if (!this.request.resume) return false;
    const origin = recordId === undefined ? undefined : this.originOf(recordId);
    const format = this.storedFiles.get(path);
    if (origin?.file && origin.format && origin.attachment === path)
      this.tally.count('unchanged', { file: origin.file, format: origin.format, attachment: path });
    else if (format && recordId === undefined) this.tally.count('unchanged', { file: path, format });
    else return false;
    return true;
  };

  readonly onPlanning = (done: number): void => {
    this.job.signal?.throwIfAborted();
    if (done > 0) this.job.onProgress?.({ stage: 'Matching PDFs to records', done });
  };

  reach(done: number): void {
    this.done = done;
    const detail = counted(this.tally.added, 'document');
    this.job.onProgress?.({ stage: 'Importing', done, ...(this.tally.added > 0 && { detail }) });
  }

  /** Adds a record to the batch unless the corpus has its id. True when the batch is full. */
  take(item: ReadRecord): boolean {
    const { record, origin, line } = item;
    if (this.leavesOutDeleted(item)) return false;
    const earlier = this.digestOf(record.id);
    if (earlier === undefined) {
      this.unstored.set(record.id, record);
      this.batch.push(item);
      this.batchSize += record.title.length + record.text.length;
    } else if (earlier === contentDigest(record)) {
      this.tally.count('unchanged', origin);
    } else {
      const message = `The corpus already has a different document with the id “${record.id}”, so this one was left out. Give it another id, or import it into another corpus.`;
      this.tally.note({ file: origin.file, line, severity: 'error', message });
    }
    return this.batchSize >= BATCH_CHARACTERS || this.batch.length >= BATCH_DOCUMENTS;
  }

  async send(): Promise<void> {
    const { pool } = this.services;
    const { signal } = this.job;
    const items = this.batch;
    this.batch = [];
    this.batchSize = 0;
    const texts = items.map(({ record }) => ({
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
    this.sent.push({ items, analysed });
    while (this.sent.length > pool.threads + 1) await this.storeOldest();
  }

  async finish(): Promise<void> {
    if (this.batch.length > 0) await this.send();
    while (this.sent.length > 0) await this.storeOldest();
    const { added, unchanged, errors } = this.tally;
    if (added + unchanged + errors === 0) {
      const file = this.request.paths.join(', ');
      this.tally.note({ file, severity: 'error', message: 'No documents were found.' });
    }
  }

  async settle(): Promise<void> {
    await Promise.allSettled(this.sent.map(({ analysed }) => analysed));
  }

  private async storeOldest(): Promise<void> {
    const { project, analyses } = this.services;
    const [{ items, analysed }] = this.sent.splice(0, 1);
    const batch = await analysed;
    let corpus: number | undefined;
    const added = new Set<ReadRecord>();
    analyses.store(batch, ({ language, isDetected, words }, index) => {
      const { record, origin } = items[index];
      // Made only now, so that an import that reads nothing leaves nothing behind.
      corpus ??= project.corpora.findOrCreate(this.request.corpus, this.request.description ?? '');
      const number = project.documents.add(corpus, record, language, words);
      if (number === undefined) return undefined;
      project.fields.add(corpus, number, record, language);
      project.origins.add(number, origin, isDetected ? 'detected' : this.sourceOfLanguage(record));
      added.add(items[index]);
      return number;
    });
    this.corpus = corpus;
    for (const item of items) {
      this.unstored.delete(item.record.id);
      this.tally.count(added.has(item) ? 'added' : 'unchanged', item.origin);
    }
    this.reach(this.done);
  }

  private numberOf(id: string): number | undefined {
    return this.corpus === undefined ? undefined : this.services.project.documents.numberOf(this.corpus, id);
  }

  private originOf(id: string): StoredOrigin | undefined {
    const number = this.numberOf(id);
    return number === undefined ? undefined : this.services.project.origins.read(number);
  }

  /** What a person deleted or merged stays out for as long as that can be undone. */
  private leavesOutDeleted({ record, origin, line }: ReadRecord): boolean {
    const { documents } = this.services.project;
    const number = this.corpus === undefined ? undefined : documents.deletedNumberOf(this.corpus, record.id);
    if (number === undefined) return false;
    const deleted = documents.state(number);
    const isSame = (deleted.importedAs ?? contentDigest(deleted)) === contentDigest(record);
    const what = isSame
      ? `“${record.id}” was deleted or merged earlier, so it`
      : `A different document with the id “${record.id}” was deleted or merged earlier, so this one`;
    const message = `${what} was left out. To import it, first choose “Free up space” in the corpus’s menu.`;
    if (isSame) this.tally.count('unchanged', origin);
    this.tally.note({ file: origin.file, line, severity: isSame ? 'warning' : 'error', message });
    return true;
  }

  /** Of the document that already has this id, as it was imported. */
  private digestOf(id: string): string | undefined {
    const { documents, origins } = this.services.project;
    const waiting = this.unstored.get(id);
    if (waiting) return contentDigest(waiting);
    const number = this.numberOf(id);
    const stored = number === undefined ? undefined : documents.read(number);
    return stored && (origins.importedAs(stored.number) ?? contentDigest(stored));
  }

  private languageOf({ language }: DocumentRecord): string | undefined {
    if (this.language !== undefined || language === null) return this.language;
    if (!this.statedLanguages.has(language)) this.statedLanguages.set(language, languageTag(language));
    return this.statedLanguages.get(language);
  }

  private sourceOfLanguage(record: DocumentRecord): LanguageSource {
    if (this.language !== undefined) return 'chosen';
    return this.languageOf(record) === undefined ? 'corpus' : 'stated';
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
