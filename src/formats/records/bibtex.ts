import type { DocumentFormat, RawRecord, Source, Value } from '../documents/format';
import type { BibtexEntry } from './bibtex-entry';
import { readEntries } from './bibtex-file';
import { Keys, rawRecord } from './named-values';

type ToText = (latex: string) => string;
type Holders = Map<string, BibtexEntry['fields']>;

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
/** The types of entry that `crossref` points to. */
const HOLDER = /^(mv)?(proceedings|book|collection|periodical|reference)$/;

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

/** Reads the file again, since a book comes after the chapters that point to it. */
async function* findHolders(source: Source): AsyncGenerator<never[], Holders> {
  const holders: Holders = new Map();
  for await (const found of readEntries(source)) {
    for (const entry of found)
      if ('fields' in entry && HOLDER.test(entry.type)) holders.set(entry.key.toLowerCase(), entry.fields);
    yield [];
  }
  return holders;
}

function inherit(entry: BibtexEntry, holders: Holders | undefined): BibtexEntry {
  const holder = holders?.get(entry.fields.get('crossref')?.[0].toLowerCase() ?? '');
  if (!holder) return entry;
  const shared = [...holder].filter(([name]) =>
    /^(booktitle|year|month|date|editor|publisher|series)$/.test(name),
  );
  return {
    ...entry,
    fields: new Map([['booktitle', holder.get('title') ?? []], ...shared, ...entry.fields]),
  };
}

export const bibtex: DocumentFormat = {
  name: 'BibTeX',
  extensions: ['bib', 'bibtex', 'txt'],
  holds: 'records',
  // Only near the top, since a paper's text may end by saying how to cite it.
  recognises: (opening) =>
    /^(?:.+[\r\n]+){0,3}@\w+ ?\{[^,\r\n]*,\s*\w+\s*=/.test(
      opening
        .slice(0, 1000)
        .replace(/^\s*%.*/gm, '')
        .trimStart(),
    ),
  async *read(source) {
    const { latexToText } = await import('./latex');
    const keys = new Keys();
    let holders: Holders | undefined;
    for await (const found of readEntries(source)) {
      if (found.some((entry) => 'fields' in entry && entry.fields.has('crossref')))
        holders ??= yield* findHolders(source);
      yield found.flatMap((entry) =>
        'fields' in entry ? keys.check(toRecord(inherit(entry, holders), entry.line, latexToText)) : [entry],
      );
    }
  },
};
