import { dirname, join } from 'node:path';
import { InputError } from '../../core/errors';
import { limitOf, LIMITS, TOO_LONG } from '../../core/limits';
import { isFile, type Plan, type PlannedFile, unreadable } from './planned-file';
import type { Problem } from '../files/problem';
import { splitFileName } from '../files/file-names';
import { readLines } from '../files/text';

const SUBJECT = /^(?:<([^<>\s]+)>|(https?:\/\/\S+))(?:\t([^\t]*))?/;
const FILES_AT_ONCE = 32;

type Gold = NonNullable<PlannedFile['gold']>;

export const pathWithoutExtension = (path: string): string => join(dirname(path), splitFileName(path).name);

/** Gives each `x.txt` the gold of its `x.key` (KEA, Maui) or `x.tsv` (Annif), and takes those out of the plan. */
export async function withGold(plan: Plan, keepAlive: () => void): Promise<Plan> {
  const files = plan.filter(isFile);
  const beside = files.filter(({ extension }) => extension === 'key' || extension === 'tsv');
  if (beside.length === 0) return plan;
  const texts = new Map(
    files
      .filter(({ extension }) => extension === 'txt')
      .map((file) => [pathWithoutExtension(file.path), file]),
  );
  const replaced = new Map<Plan[number], Problem[]>();

  for (let start = 0; start < beside.length; start += FILES_AT_ONCE) {
    keepAlive();
    const reads = beside.slice(start, start + FILES_AT_ONCE).map(async (file) => {
      const text = texts.get(pathWithoutExtension(file.path));
      return {
        file,
        text,
        gold: text && (await readGold(file).catch((error) => unreadable(file.path, error))),
      };
    });
    for (const { file, text, gold } of await Promise.all(reads)) {
      if (!text || !gold) continue;
      if ('message' in gold) {
        // Stored without its gold, the text would stand in the way of importing both again.
        const message = 'It was left out, because its file of keyphrases or subjects could not be read.';
        replaced.set(file, [gold]).set(text, [{ file: text.path, severity: 'error', message }]);
        continue;
      }
      replaced.set(file, []);
      const { keywords = [], subjects = [] } = text.gold ?? {};
      text.gold = {
        keywords: [...new Set([...keywords, ...gold.keywords])],
        subjects: [...new Set([...subjects, ...gold.subjects])],
      };
    }
  }
  return plan.flatMap((planned): Plan => replaced.get(planned) ?? [planned]);
}

/** Each label is a keyphrase, and also a subject unless its line has a URI. Null for a table of other things. */
async function readGold(file: PlannedFile): Promise<Gold | null> {
  const gold: Gold = { keywords: [], subjects: [] };
  for await (const lines of readLines(file.open())) {
    for (const { text, number } of lines) {
      if (text === null) throw new InputError(`Line ${number} ${TOO_LONG}.`);
      if (number > LIMITS.goldLines)
        throw new InputError(`The file has more than ${limitOf(LIMITS.goldLines, 'lines')}.`);
      const line = text.trim().normalize();
      if (!line) continue;
      const [, bracketed, bare, named = ''] = SUBJECT.exec(line) ?? [];
      const uri = bracketed ?? bare;
      if (!uri && file.extension === 'tsv' && gold.subjects.length === 0) return null;
      const label = (uri ? named : line.split('\t')[0]).trim();
      if (label) gold.keywords.push(label);
      gold.subjects.push(uri ?? label);
    }
  }
  return gold;
}
