import { existsSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../../../shared/data');

export const sharedData = (path: string) => join(root, path);

/** For `describe.skipIf`: true, with a visible message, where the public data is absent. */
export function lacksSharedData(path: string) {
  const absent = !existsSync(sharedData(path));
  if (absent) process.stderr.write(`Skipping the tests that need ../shared/data/${path}: it is absent.\n`);
  return absent;
}
