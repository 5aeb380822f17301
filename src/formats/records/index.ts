import { tabbedText } from './csv';
import type { DocumentFormat } from '../documents/format';
import { annifTsv } from './annif-tsv';
import { bibtex } from './bibtex';
import { dublinCore } from './dublin-core';
import { json } from './json';
import { marcBinary } from './marc/binary';
import { marcEdit } from './marc/marcedit';
import { marcXml } from './marc/marcxml';
import { medline } from './medline';
import { ris } from './ris';
import { webOfScienceTable, webOfScienceTagged } from './web-of-science';
import { xlsx } from './xlsx';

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
