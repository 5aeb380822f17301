import type { ExportedDocument } from './browsing';
import type { Cell } from './results';

/** Named as an import recognises them. No field has one of these names. */
const PARTS = ['id', 'title', 'text', 'date', 'language', 'keywords', 'subjects'] as const;

export const documentColumns = (fieldNames: string[]): string[] => [...PARTS, ...fieldNames];

export const documentCells = (document: ExportedDocument, fieldNames: string[]): Cell[] => [
  ...PARTS.map((part) => document[part]),
  ...fieldNames.map((name) => (Object.hasOwn(document.fields, name) ? document.fields[name] : null)),
];

export const documentLine = (document: ExportedDocument): string => `${JSON.stringify(document)}\n`;
