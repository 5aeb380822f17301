import type { DocumentFormat, RawRecord } from '../documents/format';
import { rawRecord } from './named-values';
import { nameTags, readTagged, type TagNames, type Tags, textsOf } from './tagged';

const NAMES: TagNames = {
  single: {
    id: 'PMID OID',
    Title: 'TI BTI',
    Abstract: 'AB OAB',
    Date: 'DP',
    Language: 'LA',
    'Source title': 'JT BTI TA',
    Volume: 'VI',
    Issue: 'IP',
    Pages: 'PG',
    Publisher: 'PB',
    Place: 'PL',
  },
  lists: {
    Keywords: 'OT',
    Subjects: 'MH',
    Authors: 'AU CN',
    'Author full names': 'FAU',
    Affiliations: 'AD',
    'Document type': 'PT',
    ISSN: 'IS',
  },
};
const TAGGED_LINE = /^(?=.{4}[-–])([A-Z]{2,4})\s*[-–](?:\s(.*))?$/is;
const DOI = / \[doi\]$/;

function toRecord(tags: Tags, line: number): RawRecord {
  const { values, tagOf } = nameTags(tags, NAMES);
  // `*Peat/analysis` is the descriptor Peat, starred as a main topic, with a qualifier.
  values.set(
    'Subjects',
    textsOf(tags, 'MH').map((heading) => heading.split('/')[0].replace('*', '')),
  );
  const doi = [...textsOf(tags, 'AID'), ...textsOf(tags, 'LID')].find((id) => DOI.test(id));
  return rawRecord([...values, ['DOI', doi?.replace(DOI, '')]], { line, dateSources: tagOf });
}

/** PubMed's own format. ERIC writes it too, with records that start at OWN. */
export const medline: DocumentFormat = {
  name: 'PubMed',
  extensions: ['nbib', 'txt'],
  holds: 'records',
  recognises: (opening) => /^(PMID- \w+|OWN - ERIC)\s+^[A-Z]{2,4} *- /im.test(opening),
  read: (source) =>
    readTagged(source, {
      split(line) {
        const found = TAGGED_LINE.exec(line);
        return found && [found[1].toUpperCase(), found[2] ?? ''];
      },
      opens: (tag, current) => tag === 'PMID' || (tag === 'OWN' && (current?.has('OWN') ?? true)),
      toEntries: (tags, line) => [toRecord(tags, line)],
    }),
};
