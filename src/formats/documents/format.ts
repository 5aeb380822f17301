import type { Origin } from '../../core/record';
import type { ColumnChoices } from '../fields/columns';
import type { DateOrder } from '../fields/dates';
import { FileError } from '../files/problem';

/** What a person can say about the files of an import. */
export interface ReadingOptions {
  /** The WHATWG label to use where there is no byte-order mark. */
  encoding?: string;
  columns?: ColumnChoices;
  /** For dates such as 01/02/2024, where their column does not tell. */
  dateOrder?: DateOrder;
  /** Leave out the list of references that ends a full text. */
  withoutReferences?: boolean;
}

/** One file to read. A reader may be run on it more than once. */
export interface Source extends ReadingOptions {
  /** In lower case, without the dot or a final `.gz`. Empty where the file has none. */
  extension: string;
  /** Where a look at the opening is enough. */
  mostPages?: number;
  /** The file's bytes, unpacked if it is gzipped. */
  bytes(): AsyncIterable<Uint8Array>;
}

export type Value = string | string[];

/** A record under the names that its file uses. Records that have the same names should share one array. */
export interface RawRecord {
  names: readonly string[];
  values: readonly Value[];
  line?: number;
  /** `dateSource` is given where the name of the date's column is the reader's, and not the file's. */
  origin?: Partial<Omit<Origin, 'file' | 'format'>>;
  /** In its place, where several names may give the date: each one's source, such as `the tag PY`. */
  dateSources?: Readonly<Record<string, string>>;
}

export type Entry =
  | RawRecord
  /** A record that could not be read, with the cause. */
  | { broken: string; line: number }
  /** Warnings with the same words are reported once a file, with their count. */
  | { warning: string; example?: string; line?: number };

export interface DocumentFormat {
  name: string;
  /** The first is its own. Where another format has one of them too, `recognises` decides. */
  extensions: string[];
  /** One document a file, rows under one header, or records that each name their parts. */
  holds: 'document' | 'rows' | 'records';
  /** A file could keep its library busy for ever, so it is read on a thread that can be ended. */
  isHeavy?: boolean;
  recognises?(opening: string): boolean;
  /** Yields after every few milliseconds of work, if only an empty list. Throws InputError to give up. */
  read(source: Source): AsyncIterable<Entry[]>;
}

/** Ends the reading of a file whose bytes are not text in the encoding used. */
export class EncodingError extends FileError {
  constructor(message: string) {
    super(message, { remedy: 'encoding' });
  }
}
