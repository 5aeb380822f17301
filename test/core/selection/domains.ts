import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { DomainCounts } from '../../../src/core/selection/domain';
import type { SelectionRequest } from '../../../src/core/selection/select';

export const request = (changes: Partial<SelectionRequest> = {}): SelectionRequest => ({
  method: 'kl-mm',
  k: 20,
  lambda: 0.9,
  solver: 'exact',
  pinned: [],
  ...changes,
});

/** Documents are lists of term occurrences. Every term of the target is a candidate. */
export function countTerms(target: string[][], context: string[][] = []): DomainCounts & { terms: string[] } {
  const terms = [...new Set(target.flat())].sort();
  const index = new Map(terms.map((term, i) => [term, i]));
  const counts = new Float64Array(terms.length);
  const unitStarts = new Int32Array(target.length + 1);
  const unitTerms: number[] = [];
  target.forEach((document, unit) => {
    for (const term of document) counts[index.get(term)!]++;
    for (const term of new Set(document)) unitTerms.push(index.get(term)!);
    unitStarts[unit + 1] = unitTerms.length;
  });
  const background = counts.slice();
  for (const document of context)
    for (const term of document) if (index.has(term)) background[index.get(term)!]++;
  return { terms, counts, background, unitStarts, unitTerms: Int32Array.from(unitTerms) };
}

export function readCase(path: string): {
  lambda: number;
  k: number;
  target: string[][];
  context: string[][];
} {
  return JSON.parse(gunzipSync(readFileSync(path)).toString());
}

/** A repeatable corpus with topics and Zipfian frequencies. */
export function syntheticCounts(units: number, vocabulary: number, length: number, seed = 1): DomainCounts {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const document = (topics: number) => {
    const topic = Math.floor(random() * topics);
    return Array.from({ length: Math.floor(random() * 2 * length) }, () => {
      const rank = Math.floor(vocabulary ** random());
      return `t${random() < 0.5 ? rank : (rank + topic * 97) % vocabulary}`;
    });
  };
  const corpus = (topics: number) => Array.from({ length: units }, () => document(topics));
  return countTerms(corpus(8), corpus(40));
}
