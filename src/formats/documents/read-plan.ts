import { CHUNK_BYTES, chunksOf, joinChunks } from '../files/bytes';
import type { ReadingOptions } from './format';
import { attachmentOnDisk, attachmentsOf } from './joining/attachments';
import { joinRecord } from './joining/join';
import { keyOf, lacksFullText, matchPdfs } from './joining/match-pdfs';
import { formatsOf } from './plan-files';
import { isFile, type Plan, planFile, type PlannedFile, type StoredFile } from './planned-file';
import type { ReadApart } from './read-apart';
import { readFile, type ReadItem, type ReadRecord } from './read-file';
import { formatCount, quote } from '../wording';

export interface PlanHooks {
  readApart: ReadApart;
  /** True for a document's file, or a record's PDF, that an interrupted import has stored and need not read again. */
  isStored(path: string, recordId?: string): boolean;
  /** Called before any document comes. It throws once the job is cancelled. */
  onPlanning(done: number): void;
}

export interface Step {
  items: ReadItem[] | Promise<ReadItem[]>;
  done: number;
}

const FILES_FETCHED_AHEAD = 16;
const ITEMS_AT_ONCE = 500;
const AMBIGUOUS =
  'It could not be told which record this PDF belongs to, so it was read as a document of its own.';

const isHeavy = ({ extension }: PlannedFile): boolean =>
  formatsOf(extension).some((format) => format.isHeavy);
const isHeavyDocument = ({ extension }: PlannedFile): boolean =>
  formatsOf(extension).some((format) => format.isHeavy && format.holds === 'document');
const warning = (file: string, message: string): ReadItem => ({
  problem: { file, severity: 'warning', message },
});

/** Goes through a plan, starting the reading of each file and joining records to their PDFs. */
export class PlanReader {
  readonly #plan: Plan;
  readonly #options: ReadingOptions;
  readonly #hooks: PlanHooks;
  readonly #total: number;
  #pdfs = new Map<string, PlannedFile>();
  #finished = 0;
  #position = 0;

  constructor(plan: Plan, options: ReadingOptions, hooks: PlanHooks) {
    this.#plan = plan;
    this.#options = options;
    this.#hooks = hooks;
    this.#total = plan.filter(isFile).reduce((sum, { size }) => sum + size, 0);
  }

  async *steps(): AsyncGenerator<Step> {
    const { readApart, isStored, onPlanning } = this.#hooks;
    const { pdfs, ambiguous } = await matchPdfs(this.#plan.filter(isFile), {
      read: (file) => this.#read(file),
      glance: (pdf) => readApart(pdf, { mostPages: 1 }),
      progress: onPlanning,
    });
    this.#pdfs = pdfs;
    const joined = new Set(pdfs.values());
    const toRead = this.#plan.filter((planned) => {
      if (!isFile(planned)) return true;
      if (joined.has(planned)) return false;
      if (!isStored(planned.path)) return true;
      this.#finished += planned.size;
      return false;
    });

    for (const planned of this.#fetchingAhead(toRead)) {
      if (!isFile(planned)) {
        yield this.#step([{ problem: planned }]);
        continue;
      }
      if (ambiguous.has(planned)) yield this.#step([warning(planned.path, AMBIGUOUS)]);
      if (isHeavyDocument(planned)) yield this.#step(readApart(planned, this.#options));
      else yield* this.#stream(planned);
      this.#finished += planned.size;
      this.#position = 0;
    }
  }

  #step(items: Step['items']): Step {
    return { items, done: Math.min((this.#finished + this.#position) / (this.#total || 1), 1) };
  }

  /** A short file is fetched once and early, however often its format has to look at it. */
  *#fetchingAhead(plan: Plan): Generator<Plan[number]> {
    const ahead: Plan = [];
    for (const planned of plan) {
      if (isFile(planned) && planned.size <= CHUNK_BYTES && !isHeavy(planned)) {
        const bytes = joinChunks(planned.chunks());
        // Its failure is met when the file is read.
        bytes.catch(() => {});
        ahead.push(planFile({ ...planned, chunks: () => chunksOf(bytes) }, this.#options));
      } else ahead.push(planned);
      if (ahead.length > FILES_FETCHED_AHEAD) yield* ahead.splice(0, 1);
    }
    yield* ahead;
  }

  /** A workbook comes back from its thread whole, and is handed on in parts like any other file of records. */
  async *#read(file: PlannedFile, onRead?: (position: number) => void): AsyncGenerator<ReadItem[]> {
    if (!isHeavy(file)) return yield* readFile(file, { onRead });
    const items = await this.#hooks.readApart(file, this.#options);
    for (let at = 0; at < items.length; at += ITEMS_AT_ONCE) {
      onRead?.((file.size * at) / items.length);
      yield items.slice(at, at + ITEMS_AT_ONCE);
    }
  }

  async *#stream(file: PlannedFile): AsyncGenerator<Step> {
    const { readApart, isStored } = this.#hooks;
    const onRead = (reached: number): void =>
      void (this.#position = Math.min(Math.max(this.#position, reached), file.size));
    const missing: string[] = [];
    for await (const items of this.#read(file, onRead)) {
      let ready: ReadItem[] = [];
      for (const item of items) {
        if (!('record' in item)) {
          ready.push(item);
          continue;
        }
        Object.assign(item.record, file.gold);
        const named = lacksFullText(item.record) ? attachmentsOf(item.record) : [];
        const pdf = this.#takeMatch(item) ?? (named.length > 0 ? await firstOnDisk(file, named) : undefined);
        if (!pdf) {
          ready.push(item);
          if (named.length > 0) missing.push(named[0]);
        } else if (!isStored(pdf.path, item.record.id)) {
          if (ready.length > 0) yield this.#step(ready);
          ready = [];
          yield this.#step(readApart(pdf, this.#options).then((read) => joinRecord(item, read)));
        }
      }
      yield this.#step(ready);
    }
    if (missing.length === 0) return;
    const example = quote(missing[0].split(/[\\/]/).at(-1) ?? '');
    const message = `The PDF of ${formatCount(missing.length)} record(s) was not found, such as ${example}. To join them, import the records and their PDFs together into a new corpus.`;
    yield this.#step([warning(file.path, message)]);
  }

  #takeMatch(item: ReadRecord): PlannedFile | undefined {
    const pdf = this.#pdfs.size > 0 ? this.#pdfs.get(keyOf(item)) : undefined;
    this.#finished += pdf?.size ?? 0;
    return pdf;
  }
}

async function firstOnDisk(file: PlannedFile, named: string[]): Promise<StoredFile | undefined> {
  return (await Promise.all(named.map((path) => attachmentOnDisk(file.path, path)))).find(Boolean);
}
