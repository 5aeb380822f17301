import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

export const BUILT = join(import.meta.dirname, '../../out/test');
export const SAMPLE = join(import.meta.dirname, '../../resources/sample/records.jsonl');

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'headword-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  let made = 0;
  const write = (name: string, content: string | Buffer) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
  return {
    folder,
    write,
    newProject: () => join(folder, `project-${made++}.headword`),
    jsonLines: (records: object[]) =>
      write(`records-${made++}.jsonl`, records.map((record) => JSON.stringify(record)).join('\n')),
  };
}
