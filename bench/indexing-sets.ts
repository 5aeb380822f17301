import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PROJECT } from './measuring';

export interface IndexingSet {
  name: string;
  language: string;
  vocabulary: string;
  /** The F1@5 that each method must reach. */
  targets: Record<string, number>;
}

export interface IndexedRecord {
  id: string;
  title?: string;
  text: string;
  subjects: string[];
}

export interface Suggested {
  id: string;
  /** The best first. */
  subjects: { uri: string; score: number }[];
}

export const FAO780: IndexingSet = {
  name: 'fao780',
  language: 'en',
  vocabulary: 'vocabulary.rdf.gz',
  targets: { labels: 0.22, kea: 0.224, maui: 0.295, ranker: 0.39 },
};

export const STW_ECON: IndexingSet = {
  name: 'stw-econ',
  language: 'en',
  vocabulary: 'vocabulary.ttl.gz',
  targets: { ranker: 0.35 },
};

const SETS: IndexingSet[] = [
  FAO780,
  STW_ECON,
  { name: 'yso-asklib', language: 'fi', vocabulary: 'vocabulary.tsv.gz', targets: { ranker: 0.35 } },
  { name: 'fao-fr', language: 'fr', vocabulary: 'vocabulary.rdf.gz', targets: { ranker: 0.28 } },
];

/** All four, or those that INDEXING_SETS names for a quicker run. */
export function chosenSets(): IndexingSet[] {
  return (process.env.INDEXING_SETS?.split(',') ?? SETS.map(({ name }) => name)).map((name) => {
    const set = SETS.find((each) => each.name === name);
    if (!set) throw new Error(`The sets are: ${SETS.map((each) => each.name).join(', ')}.`);
    return set;
  });
}

export const fileOf = ({ name }: IndexingSet, file: string): string =>
  join(PROJECT, '../shared/data/indexing', name, file);

export const unpacked = (set: IndexingSet, file: string): Buffer =>
  gunzipSync(readFileSync(fileOf(set, file)));

export const parseLines = <Line>(text: string): Line[] =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);

export const recordsOf = (set: IndexingSet, split: 'train' | 'test'): IndexedRecord[] =>
  parseLines(unpacked(set, `${split}.jsonl.gz`).toString());

export function writeLines(path: string, lines: object[]): string {
  writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  return path;
}
