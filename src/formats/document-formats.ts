import { csv } from './csv.ts';
import type { DocumentFormat } from './format.ts';
import { jsonLines } from './json-lines.ts';
import { plainText } from './plain-text.ts';

export const DOCUMENT_FORMATS: DocumentFormat[] = [plainText, jsonLines, csv];
