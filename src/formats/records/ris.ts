import type { DocumentFormat, RawRecord } from '../documents/format';
import { Keys, rawRecord } from './named-values';
import { nameTags, readTagged, type TaggedLine, type TagNames, type Tags } from './tagged';

/** Y2 is left as a field: it is the day on which the record was fetched. */
export const NAMES: TagNames = {
  single: {
    id: 'ID AN',
    Title: 'TI T1 CT',
    Abstract: 'AB N2',
    Year: 'PY Y1',
    Date: 'DA Y1',
    Language: 'LA',
    'Source title': 'T2 JF JO BT JA J2',
    'Document type': 'TY',
    DOI: 'DO',
    Volume: 'VL',
    Issue: 'IS',
    'First page': 'SP',
    'Last page': 'EP',
    Publisher: 'PB PU',
    Place: 'CY',
    Series: 'T3',
    'Short title': 'ST',
    Notes: 'N1',
  },
  lists: {
    Keywords: 'KW',
    Authors: 'AU A1',
    Editors: 'A2 ED',
    Affiliations: 'AD',
    'ISSN or ISBN': 'SN',
    Database: 'DB',
    URL: 'UR',
    attachments: 'L1',
  },
};
/** EndNote writes several values under one of these tags, one a line. */
const ONE_A_LINE = ['KW', 'AU', 'A1', 'A2', 'SN', 'DB', 'UR', 'L1'];
const KNOWN = new Set([
  'ER',
  ...Object.values({ ...NAMES.single, ...NAMES.lists })
    .join(' ')
    .split(' '),
]);

const STRICT = /^([A-Z][A-Z0-9])\s{2}[-–](?:\s(.*))?$/is;
/** As text looks once it has been pasted from a web page. Only known tags count, or `UK - ` would be one. */
const LOOSE = /^\s*([A-Z][A-Z0-9])\s{1,4}[-–](.*)$/s;
const OTHER_DATE_PART = /^(\d{4}\/\d{0,2}\/\d{0,2})\/.*/s;

function toRecord(tags: Tags, line: number, written: TaggedLine[]): RawRecord {
  for (const tag of ONE_A_LINE) {
    const lines = tags.get(tag)?.flat() ?? [];
    const items = tag === 'KW' ? lines.flatMap((text) => text.split(';')) : lines;
    tags.set(
      tag,
      items.map((item) => [item]),
    );
  }
  // BT is a whole book's own title, and for any other type that of the book that holds it.
  const [book, type] = [tags.get('BT'), tags.get('TY')?.[0][0] ?? ''];
  if (book && /^(BOOK|UNPB)$/i.test(type) && !tags.has('TI') && !tags.has('T1'))
    tags.set('TI', book).delete('BT');

  const { values, tagOf } = nameTags(tags, NAMES);
  for (const name of ['Year', 'Date'])
    values.set(name, String(values.get(name) ?? '').replace(OTHER_DATE_PART, '$1'));
  const original = new TextEncoder().encode(JSON.stringify(written));
  return rawRecord(values, { line, dateSources: tagOf, origin: { original } });
}

export const ris: DocumentFormat = {
  name: 'RIS',
  extensions: ['ris', 'txt'],
  holds: 'records',
  recognises: (opening) => /^TY\s{1,4}- ?\w+\s+^[A-Z][A-Z0-9]\s{1,4}-/im.test(opening),
  read(source) {
    const keys = new Keys();
    return readTagged(source, {
      split(line) {
        const strict = STRICT.exec(line);
        const [, tag, text = ''] = strict ?? LOOSE.exec(line) ?? [];
        return strict || KNOWN.has(tag) ? [tag.toUpperCase(), text] : null;
      },
      opens: (tag, current) => (current ? tag === 'TY' && current.has('TY') : KNOWN.has(tag)),
      closingTag: 'ER',
      toEntries: (tags, line, written) => keys.check(toRecord(tags, line, written)),
    });
  },
};
