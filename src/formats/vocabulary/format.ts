import type { Graph } from '../../core/vocabulary/graph';
import type { MemoryGraph } from '../../core/vocabulary/memory-graph';
import type { Source } from '../documents/format';
import type { Pieces } from '../write-whole';

export interface Reading {
  /** What relative IRIs resolve against, and what the URIs start with that are made for a file that has none. */
  base: string;
  /** Whether a person chose `base`. */
  baseIsChosen: boolean;
  /** The tag for labels in a format that has no tags, where a person chose one. */
  language?: string;
  /** The title for the scheme that is made for a file that has none. */
  title: string;
  /** Call this often in long work that reads no bytes. It throws once the job is cancelled. */
  keepAlive: () => void;
}

export interface VocabularyFile {
  graph: MemoryGraph;
  /** Such as "Turtle". */
  format: string;
  /** The prefixes that the file declares. */
  prefixes: Record<string, string>;
  /** Whole sentences. */
  warnings: string[];
  /** The tag given to labels that had none, if any was. */
  language?: string;
}

export interface VocabularyReader {
  extensions: string[];
  /** Throws InputError, with the line where there is one, and without the file's name. */
  read(source: Source, reading: Reading): Promise<VocabularyFile>;
}

export interface Writing {
  prefixes: Record<string, string>;
  /** The language of a format that holds one, and the first of a format that holds several. */
  language: string;
  /** Takes the share done, and throws once the job is cancelled. */
  progress: (done: number) => void;
  /** Tells the person, in a whole sentence, what the file could not hold as it was. */
  warn: (message: string) => void;
}

export interface VocabularyWriter {
  /** As `--as` takes it. */
  id: string;
  name: string;
  /** The first is the usual one. Of the writers that share one, the first listed is the default. */
  extensions: string[];
  /** Whether it holds every triple. */
  lossless: boolean;
  /** The file in pieces, so that a large one is never one string. */
  write(graph: Graph, writing: Writing): Pieces;
}
