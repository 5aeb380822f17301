import { csv } from '../records/csv.ts';
import type { DocumentFormat } from './format.ts';
import { jsonLines } from '../records/json-lines.ts';
import { plainText } from '../texts/plain-text.ts';
import { RECORD_FORMATS } from '../records/index.ts';
import { FULL_TEXT_FORMATS } from '../texts/index.ts';

export const DOCUMENT_FORMATS: DocumentFormat[] = [
  plainText,
  ...FULL_TEXT_FORMATS,
  jsonLines,
  csv,
  ...RECORD_FORMATS,
];
