import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import type { ReadingOptions } from '../../../src/formats/documents/format';
import { readDocuments } from '../../../src/formats/documents/read-documents';
import { fileOf } from '../support';

/** The one document of a file that gives no error, with its origin. */
export async function readOne(name: string, content: string | Uint8Array, options: ReadingOptions = {}) {
  const batches = await Array.fromAsync(readDocuments([fileOf(name, content)], options));
  const items = batches.flatMap(({ items }) => items);
  expect(items.filter((item) => 'problem' in item && item.problem.severity === 'error')).toEqual([]);
  const { record, origin } = items.find((item) => 'record' in item)!;
  return { ...record, origin };
}

export function zipOf(files: Record<string, string | Uint8Array>, level: 0 | 6 = 6) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}
