import type { SubjectFormat } from '../../../../contract/subject-export';

const MARC = 'Your records, with subjects added in 650 and their source in 883.';
const TABLE = 'With each subject’s state and score, who gave it and when.';

/** In the order offered: catalogues, other indexing tools, tables. */
export const FORMAT_HINTS: Record<SubjectFormat, string> = {
  marc: MARC,
  marcxml: MARC,
  ris: 'For Zotero or EndNote, with subjects as keywords.',
  dspace: 'For DSpace’s batch metadata editing. Existing subjects are kept.',
  annif: 'A zip with a .txt and a .tsv file for each document.',
  'annif-tsv': 'One file, with a line for each document.',
  kea: 'For KEA or Maui: a zip with a .txt and a .key file for each document.',
  xlsx: TABLE,
  csv: TABLE,
  jsonl: TABLE,
};
