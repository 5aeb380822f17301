import { csv } from '../records/csv';
import type { DocumentFormat } from './format';
import { jsonLines } from '../records/json-lines';
import { plainText } from '../texts/plain-text';
import { RECORD_FORMATS } from '../records/index';
import { FULL_TEXT_FORMATS } from '../texts/index';

export const DOCUMENT_FORMATS: DocumentFormat[] = [
  plainText,
  ...FULL_TEXT_FORMATS,
  jsonLines,
  csv,
  ...RECORD_FORMATS,
];
