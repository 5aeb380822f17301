import { tabbedText } from './csv.ts';
import type { DocumentFormat } from '../documents/format.ts';
import { annifTsv } from './annif-tsv.ts';
import { bibtex } from './bibtex.ts';
import { dublinCore } from './dublin-core.ts';
import { json } from './json.ts';
import { marcBinary } from './marc/binary.ts';
import { marcEdit } from './marc/marcedit.ts';
import { marcXml } from './marc/marcxml.ts';
import { medline } from './medline.ts';
import { ris } from './ris.ts';
import { webOfScienceTable, webOfScienceTagged } from './web-of-science.ts';
import { xlsx } from './xlsx.ts';

/** Where two recognise a file, the earlier reads it. */
export const RECORD_FORMATS: DocumentFormat[] = [
  json,
  xlsx,
  webOfScienceTagged,
  webOfScienceTable,
  ris,
  medline,
  bibtex,
  marcBinary,
  marcEdit,
  marcXml,
  dublinCore,
  annifTsv,
  tabbedText,
];
