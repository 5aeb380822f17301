import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { TitledDocument } from '../src/core/candidates/corpus-document';
import type { ExtractionMethod } from '../src/core/keyphrases/method';
import { EXTRACTION_METHODS, extractionMethod } from '../src/core/keyphrases/methods';
import { Analyser } from '../src/core/text/analyse';
import { fullText } from '../src/core/text/analysis';
import type { Lexicon } from '../src/core/text/lexicon';
import { parseLines } from './indexing-sets';
import { PROJECT } from './measuring';

const FOLDER = join(PROJECT, '../shared/data/keyphrases');

export interface KeyphraseRecord {
  id: string;
  title?: string;
  text: string;
  keywords: string[];
}

export interface Extracted {
  id: string;
  /** The best first. */
  keywords: { term: string }[];
}

/** All of them or, for a quicker run, as many as EXTRACTION_SAMPLE says. */
export function recordsOf(set: string, split: 'train' | 'test'): KeyphraseRecord[] {
  const lines = gunzipSync(readFileSync(join(FOLDER, `${set}.${split}.jsonl.gz`))).toString();
  return parseLines<KeyphraseRecord>(lines).slice(0, Number(process.env.EXTRACTION_SAMPLE ?? Infinity));
}

/** All of them, or those that EXTRACTION_METHODS names. */
export const chosenMethods = (): ExtractionMethod[] =>
  process.env.EXTRACTION_METHODS?.split(',').map(extractionMethod) ?? EXTRACTION_METHODS;

export const withoutAnswers = (records: KeyphraseRecord[]): object[] =>
  records.map(({ id, title, text }) => ({ id, title, text }));

/** As English. */
export function analysed(records: { title?: string; text: string }[], lexicon: Lexicon): TitledDocument[] {
  const analyser = new Analyser(lexicon);
  return records.map(({ title = '', text }) => {
    const { starts, tokens, definitions, otherReadings } = analyser.analyse(fullText(title, text), 'en');
    const afterTitle = starts.findIndex((start) => start >= title.length);
    return {
      tokens,
      definitions,
      otherReadings,
      language: 'en',
      titleEnd: afterTitle < 0 ? starts.length : afterTitle,
    };
  });
}

/** The best F1@10 on record for any of these peers. */
export function peerScore(set: string, peers: string[]): number {
  const rows = readFileSync(join(FOLDER, 'peers.tsv'), 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
    .filter((row) => row[0] === set && peers.includes(row[1]));
  if (rows.length === 0) throw new Error(`peers.tsv has no score for ${peers.join(' or ')} on ${set}.`);
  return Math.max(...rows.map((row) => Number(row[3])));
}
