import { InputError } from '../core/errors.ts';

/** One file to read. A reader may be run on it more than once. */
export interface Source {
  /** In lower case, without the dot or a final `.gz`. Empty where the file has none. */
  extension: string;
  /** The WHATWG label to use where there is no byte-order mark. */
  encoding?: string;
  /** The file's bytes, unpacked if it is gzipped. */
  bytes(): AsyncIterable<Uint8Array>;
}

export type Value = string | string[];

/** A record under the names that its file uses. Records that have the same names should share one array. */
export interface RawRecord {
  names: readonly string[];
  values: readonly Value[];
  line?: number;
}

export type Entry =
  | RawRecord
  /** A record that could not be read, with the cause. */
  | { broken: string; line: number }
  /** Warnings with the same words are reported once a file, with their count. */
  | { warning: string; line?: number };

export interface DocumentFormat {
  name: string;
  extensions: string[];
  /** Yields after every few milliseconds of work, if only an empty list. Throws InputError to give up. */
  read(source: Source): AsyncIterable<Entry[]>;
}

/** Ends the reading of a file whose bytes are not text in the encoding used. */
export class EncodingError extends InputError {}
