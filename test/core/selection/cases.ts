import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { DomainCounts } from '../../../src/core/selection/domain';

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
