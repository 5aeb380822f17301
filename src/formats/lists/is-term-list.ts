import { readBytes } from '../files/bytes';
import { readAllLines } from '../tables/sheets';
import { layoutOf } from '../vocabulary/plain/text-layout';

/** A comment, a declared layout or markup, which only the vocabulary readers understand. */
const NO_TERM = /^\s*[#<@{]/;

/** Whether a text file is one term a line and nothing else. False where it cannot be read. */
export async function isTermList(path: string): Promise<boolean> {
  const lines = await readAllLines({ extension: 'txt', bytes: () => readBytes(path) }).catch(() => null);
  return (
    lines !== null && !lines.some(({ text }) => NO_TERM.test(text)) && layoutOf(lines, false) === 'term list'
  );
}
