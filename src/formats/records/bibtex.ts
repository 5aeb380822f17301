import { InputError } from '../../core/errors.ts';
import type { DocumentFormat, Entry, RawRecord, Value } from '../format.ts';
import { LIMITS, TOO_LONG } from '../limits.ts';
import { readLines } from '../text.ts';
import { quote } from '../wording.ts';
import { type BibtexEntry, parseEntry } from './bibtex-entry.ts';
import { Keys, rawRecord } from './named-values.ts';

type ToText = (latex: string) => string;

/** The fields that give each name, best first. Any other is a field under its own name. */
const NAMES = {
  Title: 'title',
  Abstract: 'abstract',
  Year: 'year',
  Date: 'date month',
  Language: 'language langid',
  Keywords: 'author_keywords author-keywords keywords keyword',
  'Index keywords': 'keywords',
  Authors: 'author',
  Editors: 'editor',
  'Source title': 'journal journaltitle booktitle',
  DOI: 'doi',
  Volume: 'volume',
  Issue: 'number',
  Pages: 'pages',
  Publisher: 'publisher',
  Place: 'address location',
  Series: 'series',
  ISSN: 'issn',
  ISBN: 'isbn',
  URL: 'url',
  Notes: 'note',
  attachments: 'file',
};
const ENTRY_LINE = /^\s*@\s*\w+\s*([{(]|$)/;
const NEXT_ENTRY = /[\s,]*(?=@\w+\s*[{(])/y;
const NOT_AN_ENTRY = /^\s*@\s*(comment|preamble)\b/i;

/** Splits at each `and` that no braces protect. */
function splitPeople(latex: string): string[] {
  const people = [''];
  let depth = 0;
  for (const piece of latex.split(/([{}]| and )/i)) {
    depth += piece === '{' ? 1 : piece === '}' ? -1 : 0;
    if (depth === 0 && piece.toLowerCase() === ' and ') people.push('');
    else people[people.length - 1] += piece;
  }
  return people.filter((person) => person !== 'others');
}

/** JabRef, Zotero and Mendeley write `label:path:type`, joined by semicolons, and escape those marks in a path. */
function splitFiles(written: string): string[] {
  const plain = written.replaceAll('$\\backslash$', '\\').replace(/\{\\([_&%#])\}/g, '$1');
  return plain.split(/(?<!\\);/).map((file) => {
    const parts = file.split(/(?<!\\):/);
    const path = parts.length > 2 ? parts.slice(1, -1).join(':') : file;
    return path.replace(/\\([\\:;])/g, '$1');
  });
}

function valueOf(name: string, written: string[], toText: ToText): Value {
  if (name === 'attachments') return written.flatMap(splitFiles);
  if (name === 'Abstract') {
    const paragraphs = written.flatMap((text) => text.split(/\n[ \t]*\n/));
    return paragraphs.map((text) => toText(text.replace(/\s+/g, ' ')).trim());
  }
  const lines = written.map((text) => text.replace(/\s+/g, ' ').trim());
  if (name === 'DOI' || name === 'URL') return lines[0].replace(/[{}]|\\(?=[_%&#])/g, '');
  if (name === 'Authors' || name === 'Editors') return lines.flatMap(splitPeople).map(toText);
  return lines.map(toText).join('; ');
}

function toRecord({ type, key, fields }: BibtexEntry, line: number, toText: ToText): RawRecord {
  const values = new Map<string, Value>([
    ['id', key],
    ['Document type', type],
  ]);
  const dateSources: Record<string, string> = {};
  for (const [name, choices] of Object.entries(NAMES)) {
    const field = choices.split(' ').find((choice) => fields.get(choice)?.some(Boolean));
    if (!field) continue;
    values.set(name, valueOf(name, fields.get(field) ?? [], toText));
    dateSources[name] = `the field “${field}”`;
    fields.delete(field);
  }
  const [year, date] = [values.get('Year'), String(values.get('Date') ?? '')];
  // A month may be a number, and BibLaTeX writes a range of dates with a slash.
  if (/^\d\d?$/.test(date) && year) {
    values.set('Date', `${year}-${date}`);
    dateSources.Date = 'the fields “year” and “month”';
  } else values.set('Date', date.replace(/^(\d{4}(?:-\d\d){0,2})\/(?:\d{4}.*)?$/, '$1'));
  for (const [field, written] of fields)
    if (!values.has(field)) values.set(field, valueOf(field, written, toText));
  return rawRecord(values, { line, dateSources });
}

export const bibtex: DocumentFormat = {
  name: 'BibTeX',
  extensions: ['bib', 'bibtex', 'txt'],
  holds: 'records',
  // Only near the top, since a paper's text may end by saying how to cite it.
  recognises: (opening) =>
    /^(?:.*[\r\n]+){0,3}@\w+ ?\{[^,\r\n]*,\s*\w+\s*=/.test(
      opening
        .slice(0, 1000)
        .replace(/^\s*%.*/gm, '')
        .trimStart(),
    ),
  async *read(source) {
    const { latexToText } = await import('./latex.ts');
    const strings = new Map<string, string>();
    const keys = new Keys();

    /** The text from one line that starts with `@` to the next. It may hold several entries. */
    function* readBlock(text: string, line: number): Generator<Entry> {
      if (NOT_AN_ENTRY.test(text)) return;
      try {
        if (text.length > LIMITS.recordLength) throw new InputError(`The entry ${TOO_LONG}.`);
        for (let at = 0; ; at = NEXT_ENTRY.lastIndex) {
          const entry = parseEntry(text, at, strings);
          for (const name of entry.undefinedNames)
            yield {
              warning: 'A name that no @string defines was kept as it is.',
              example: quote(name),
              line,
            };
          if (entry.type === 'string') for (const [name, [value]] of entry.fields) strings.set(name, value);
          else yield* keys.check(toRecord(entry, line, latexToText));
          NEXT_ENTRY.lastIndex = entry.end;
          if (NEXT_ENTRY.test(text)) continue;
          if (/^\s*,?\s*\w+\s*=/.test(text.slice(entry.end, entry.end + 200)))
            yield {
              warning: 'An entry has one closing brace too many, so its last fields were not read.',
              line,
            };
          return;
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        yield { broken: error.message, line };
      }
    }

    let block: { text: string; line: number } | undefined;
    for await (const lines of readLines(source)) {
      let entries: Entry[] = [];
      for (const { text, number } of lines) {
        if (text === null) entries.push({ broken: `The line ${TOO_LONG}.`, line: number });
        else if (ENTRY_LINE.test(text)) {
          if (block) entries = entries.concat([...readBlock(block.text, block.line)]);
          block = { text, line: number };
        } else if (block && block.text.length <= LIMITS.recordLength) block.text += `\n${text}`;
      }
      yield entries;
    }
    if (block) yield [...readBlock(block.text, block.line)];
  },
};
