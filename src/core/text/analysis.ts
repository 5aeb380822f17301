import type { Definition } from './acronyms';
import { withWord, wordOf } from './token';

/** Raise this with any change to what analysis produces. Projects then analyse their documents again. */
export const ANALYSER_VERSION = 2;

/** A word broken at a line end can be read whole or in halves. This is the reading that `tokens` does not hold. */
export interface OtherReading {
  /** The position of the first half. */
  at: number;
  first: number;
  second: number;
}

/** What is stored of a document's analysis, apart from its offsets. Words are ids in a lexicon. */
export interface Analysis {
  tokens: Uint32Array;
  definitions: Definition[];
  otherReadings: OtherReading[];
}

/** The text that is analysed, and that offsets refer to. */
export const fullText = (title: string, text: string): string => `${title}\n\n${text}`;
export const startOfText = (title: string): number => title.length + 2;

const HEADER = 2;

/** Layout: the numbers of definitions and of other readings, three numbers for each of those, then the tokens. */
export function packAnalysis({ tokens, definitions, otherReadings }: Analysis): Uint32Array {
  const head = [
    definitions.length,
    otherReadings.length,
    ...definitions.flatMap(({ acronym, from, to }) => [acronym, from, to]),
    ...otherReadings.flatMap(({ at, first, second }) => [at, first, second]),
  ];
  const packed = new Uint32Array(head.length + tokens.length);
  packed.set(head);
  packed.set(tokens, head.length);
  return packed;
}

/** The tokens are a view of `packed`. */
export function unpackAnalysis(packed: Uint32Array): Analysis {
  const definitions: Definition[] = [];
  const otherReadings: OtherReading[] = [];
  let i = HEADER;
  for (; definitions.length < packed[0]; i += 3) {
    definitions.push({ acronym: packed[i], from: packed[i + 1], to: packed[i + 2] });
  }
  for (; otherReadings.length < packed[1]; i += 3) {
    otherReadings.push({ at: packed[i], first: packed[i + 1], second: packed[i + 2] });
  }
  return { tokens: packed.subarray(i), definitions, otherReadings };
}

/** Moves a packed analysis, in place, from one lexicon's ids to another's. */
export function remapWords(packed: Uint32Array, ids: Uint32Array): void {
  let i = HEADER + 3 * packed[0];
  for (const end = i + 3 * packed[1]; i < end; i += 3) {
    packed[i + 1] = ids[packed[i + 1]];
    packed[i + 2] = ids[packed[i + 2]];
  }
  for (; i < packed.length; i++) packed[i] = withWord(packed[i], ids[wordOf(packed[i])]);
}
