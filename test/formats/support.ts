import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readDocuments } from '../../src/formats/documents/read-documents';

export const SEEDED = { seed: 20190307, numRuns: 150 };

/** A folder of these files, removed after the test. */
export function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(tmpdir(), 'headword-formats-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (name: string, content: string | Uint8Array) =>
  join(folderOf({ [name]: content }), name);

export async function readAll(paths: string[], encoding?: string) {
  const batches = await Array.fromAsync(readDocuments(paths, { encoding }));
  const items = batches.flatMap((batch) => batch.items);
  const records = items.flatMap((item) => ('record' in item ? [item.record] : []));
  const problems = items.flatMap((item) => ('problem' in item ? [item.problem] : []));
  const errors = problems.filter((problem) => problem.severity === 'error');
  return { batches, items, records, problems, errors, ids: records.map((record) => record.id) };
}

export const read = (name: string, content: string | Uint8Array, encoding?: string) =>
  readAll([fileOf(name, content)], encoding);

export const jsonl = (...records: unknown[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');
