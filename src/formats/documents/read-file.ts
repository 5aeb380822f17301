import { InputError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { DocumentRecord, Origin } from '../../core/record';
import { chooseFormat } from './choose-format';
import { assignColumns, type Columns, hasContent, lacksContent } from '../fields/columns';
import { type DateOrder, parseDate } from '../fields/dates';
import { type DocumentFormat, EncodingError, type RawRecord, type Source } from './format';
import type { PlannedFile } from './plan-files';
import { FileError, type Problem } from '../files/problem';
import { dspaceOriginal } from '../records/dspace';
import { dateText, toRecord, UNSURE_ORDER } from '../fields/to-record';
import { causeOf, formatCount, quote } from '../wording';

export interface ReadRecord {
  record: DocumentRecord;
  origin: Origin;
  line?: number;
}

export type ReadItem = ReadRecord | { problem: Problem };

export interface Watch {
  /** Gets the position reached in the file. */
  onRead?: (position: number) => void;
  /** Sees each record before it is mapped, even one that then proves to have no title or text. */
  onRecord?: (raw: RawRecord, columns: Columns, format: DocumentFormat) => void;
  /** For a preview, which reads only the file's opening. */
  mostRecords?: number;
}

/** One file's records and problems. It never throws. */
export async function* readFile(file: PlannedFile, watch: Watch = {}): AsyncGenerator<ReadItem[]> {
  let format: DocumentFormat;
  try {
    format = await chooseFormat(file.open());
  } catch (error) {
    return yield [{ problem: failureOf(file, error) }];
  }
  yield* new FileReader(file, format, watch).read();
}

function failureOf({ path, isNamed, extension }: PlannedFile, error: unknown): Problem {
  const message = error instanceof InputError ? error.message : `The file cannot be read: ${causeOf(error)}.`;
  // With no extension, a file that is not text is one of another type.
  const isOtherType =
    error instanceof FileError &&
    (error.details.cause === 'other-type' || (error instanceof EncodingError && !extension));
  if (isOtherType && !isNamed)
    return { file: path, severity: 'warning', message, ...error.details, cause: 'other-type' };
  return { file: path, severity: 'error', message, ...(error instanceof FileError && error.details) };
}

const LAYOUTS_KEPT = 100;

const atLine = (line: number | undefined): { line?: number } => (line === undefined ? {} : { line });

/** Reads one file's records, with what only the whole file can tell: ids, the order of dates, and warnings. */
class FileReader {
  readonly #file: PlannedFile;
  readonly #format: DocumentFormat;
  readonly #source: Source;
  readonly #watch: Watch;
  readonly #warnings = new Map<string, { line?: number; example?: string; count: number }>();
  readonly #layouts = new Map<string, Columns>();
  #last?: { names: readonly string[]; columns: Columns };
  /** Broken records count too, so that mending one does not renumber the others. */
  #count = 0;
  #kept = 0;
  #lastLine?: number;
  #brokenInARow = 0;
  #hasContentKey = false;
  #hasText = false;
  #hasTitle = false;
  /** Undefined until a date needs it; null where the file does not tell. */
  #order?: DateOrder | null;
  /** A first record without an id waits here, since it is `#1` only if another follows. */
  #first?: ReadRecord;

  constructor(file: PlannedFile, format: DocumentFormat, watch: Watch) {
    this.#file = file;
    this.#format = format;
    this.#source = file.open(watch.onRead);
    this.#watch = watch;
  }

  async *read(): AsyncGenerator<ReadItem[]> {
    let items: ReadItem[] = [];
    let failure: Problem | undefined;
    try {
      for await (const entries of this.#format.read(this.#source)) {
        for (const entry of entries) {
          if ('warning' in entry) {
            this.#warn(entry.warning, entry.line, entry.example);
            continue;
          }
          if (++this.#count === 2) items.push(...this.#releaseFirst('#1'));
          this.#lastLine = entry.line;
          if ('broken' in entry) {
            items.push({ problem: this.#problem('error', entry.broken, entry.line) });
            if (++this.#brokenInARow < LIMITS.brokenInARow) continue;
            throw new InputError(
              `${formatCount(LIMITS.brokenInARow)} records in a row are broken, which is the limit.`,
            );
          }
          this.#brokenInARow = 0;
          this.#watch.onRecord?.(entry, this.#columns(entry), this.#format);
          this.#hasContentKey ||= hasContent(this.#columns(entry));
          if (!this.#hasContentKey) yield* this.#requireContent(entry);
          if (this.#order === undefined && this.#date(entry)?.readings) yield* this.#findOrder();
          const item = this.#toItem(entry);
          if (item) items.push(item);
        }
        yield items;
        items = [];
        if (this.#count >= (this.#watch.mostRecords ?? Infinity)) break;
      }
      if (this.#count === 0)
        throw new InputError('The file holds no records: it is empty, or has only a header.');
    } catch (error) {
      failure = this.#failure(error);
    }
    // A file that broke off after one record had more.
    items.push(...this.#releaseFirst(failure ? '#1' : ''));
    if (failure) items.push({ problem: failure });
    yield [...items, ...this.#summary()];
  }

  #toItem(raw: RawRecord): ReadItem | undefined {
    const { path, stem, folder } = this.#file;
    const columns = this.#columns(raw);
    const warn = (message: string, example?: string): void => this.#warn(message, raw.line, example);
    const { record, dateColumns } = toRecord(raw.values, columns, this.#order ?? null, warn);
    if (!record.id && !hasContent(columns)) {
      return { problem: this.#problem('error', lacksContent('key', raw.names), raw.line) };
    }
    if (!record.title && !record.text) warn('A record has no title and no text. It was kept, empty.');
    for (const role of columns.guessed) {
      const name = quote(raw.names[columns.roles[role][0]]);
      const guess = `The ${this.#part} ${name} was taken for the ${role}, by the words in its name. If that is wrong, say what it is for.`;
      if (!this.#warnings.has(guess)) this.#warn(guess);
    }
    if (folder) record.fields.folder ??= folder;
    this.#kept++;
    this.#hasTitle ||= record.title !== '';
    this.#hasText ||= record.text !== '';

    const sources = dateColumns
      .map((column) => raw.names[column].trim())
      .map((name) => raw.dateSources?.[name] ?? `the ${this.#part} “${name}”`);
    const dateSource = sources.length === 0 ? null : (raw.origin?.dateSource ?? sources.join(' and '));
    const origin = {
      ...dspaceOriginal(raw),
      ...raw.origin,
      file: path,
      format: this.#format.name,
      dateSource,
    };
    const item = { record, origin, ...atLine(raw.line) };
    if (record.id) return item;
    if (this.#count > 1) {
      record.id = `${stem}#${this.#count}`;
      return item;
    }
    this.#first = item;
    return undefined;
  }

  get #part(): 'column' | 'key' {
    return this.#format.holds === 'rows' ? 'column' : 'key';
  }

  #releaseFirst(suffix: string): ReadItem[] {
    const first = this.#first;
    if (!first) return [];
    this.#first = undefined;
    first.record.id = this.#file.stem + suffix;
    return [first];
  }

  #columns({ names }: RawRecord): Columns {
    if (this.#last?.names === names) return this.#last.columns;
    const key = JSON.stringify(names);
    const columns = this.#layouts.get(key) ?? assignColumns(names, this.#source.columns);
    if (this.#layouts.size < LAYOUTS_KEPT) this.#layouts.set(key, columns);
    this.#last = { names, columns };
    return columns;
  }

  #date(raw: RawRecord): ReturnType<typeof parseDate> {
    const text = dateText(raw.values, this.#columns(raw).roles.date);
    return /^(\d{4}|$)/.test(text) ? null : parseDate(text);
  }

  /** Reads the file again until `found`, so that no records need be held while a later one is awaited. */
  async *#search(found: (raw: RawRecord) => boolean): AsyncGenerator<never[], boolean> {
    try {
      for await (const entries of this.#format.read(this.#file.open())) {
        if (entries.some((entry) => 'values' in entry && found(entry))) return true;
        yield [];
      }
    } catch {
      // The main pass meets the same fault, and reports it in its place.
    }
    return false;
  }

  async *#requireContent(first: RawRecord): AsyncGenerator<never[]> {
    const names = new Set(first.names);
    if (this.#format.holds !== 'rows') {
      this.#hasContentKey = yield* this.#search((raw) => {
        if (names.size < 100) for (const name of raw.names) names.add(name);
        return hasContent(this.#columns(raw));
      });
    }
    if (this.#hasContentKey) return;
    this.#lastLine = undefined;
    throw new FileError(lacksContent(this.#part, [...names]), { remedy: 'columns' });
  }

  async *#findOrder(): AsyncGenerator<never[]> {
    const proven = new Set<DateOrder>();
    yield* this.#search((raw) => {
      const order = this.#date(raw)?.proves;
      if (order) proven.add(order);
      return proven.size > 1;
    });
    this.#order = proven.size === 1 ? [...proven][0] : (this.#source.dateOrder ?? null);
  }

  #warn(message: string, line?: number, example?: string): void {
    const earlier = this.#warnings.get(message);
    if (earlier) earlier.count++;
    else this.#warnings.set(message, { line, example, count: 1 });
  }

  #summary(): ReadItem[] {
    if (this.#hasTitle && !this.#hasText) this.#warn('The file has no abstracts or other text, only titles.');
    return [...this.#warnings].map(([message, { line, example, count }]) => {
      const value = example ? ` Here it is ${example}.` : '';
      const others =
        count > 1 ? ` This applies to ${formatCount(count)} records, of which this is the first.` : '';
      const problem = this.#problem('warning', message + value + others, line);
      return { problem: message === UNSURE_ORDER ? { ...problem, remedy: 'date-order' } : problem };
    });
  }

  #failure(error: unknown): Problem {
    const failure = failureOf(this.#file, error);
    const kept = this.#kept > 0 ? ` The ${formatCount(this.#kept)} record(s) read so far were kept.` : '';
    const stopped = this.#lastLine === undefined ? '' : ' Reading stopped after this record.';
    return { ...failure, ...atLine(this.#lastLine), message: failure.message + stopped + kept };
  }

  #problem(severity: Problem['severity'], message: string, line?: number): Problem {
    return { file: this.#file.path, ...atLine(line), severity, message };
  }
}
