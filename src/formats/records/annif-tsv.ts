import { TOO_LONG } from '../../core/limits';
import type { DocumentFormat, Entry } from '../documents/format';
import { type Line, readLines } from '../files/text';

const NAMES = ['text', 'subjects'];
const URI = /^(<[^<>\s]+>|https?:\/\/\S+)$/;

function toEntries({ text: row, number: line }: Line): Entry[] {
  if (row === null) return [{ broken: `The line ${TOO_LONG}.`, line }];
  if (!row.trim()) return [];
  const tab = row.indexOf('\t');
  const uris = row.slice(tab + 1).match(/\S+/g) ?? [];
  if (tab < 0 || !uris.every((uri) => URI.test(uri)))
    return [{ broken: 'The line is not a text, a tab, and subjects written as <uri> <uri>.', line }];
  const record = {
    names: NAMES,
    values: [row.slice(0, tab).trim(), uris.map((uri) => uri.replace(/^<|>$/g, ''))],
    line,
  };
  return uris.length > 0
    ? [record]
    : [{ warning: 'A line has no subjects. It was kept as a document.', line }, record];
}

/** Annif's corpus of short texts. It has no header and no quoting. */
export const annifTsv: DocumentFormat = {
  name: 'Annif short texts',
  extensions: ['tsv'],
  holds: 'rows',
  recognises(opening) {
    const seconds = opening
      .split(/[\r\n]+/)
      .map((line) => line.split('\t')[1]?.trim())
      .filter(Boolean);
    const isSubjects = (cell = ''): boolean => /^(<[^<>\s]+:|https?:\/\/)/.test(cell);
    // A table whose second column holds addresses has a header above them.
    return isSubjects(seconds[0]) && seconds.filter(isSubjects).length > seconds.length / 2;
  },
  async *read(source) {
    for await (const lines of readLines(source)) yield lines.flatMap(toEntries);
  },
};
