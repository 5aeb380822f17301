import type { ExportedDocument } from './browsing';
import type { Cell } from './results';

/** Named as an import recognises them. No field has one of these names. */
const PARTS = ['id', 'title', 'text', 'date', 'language', 'keywords', 'subjects'] as const;

export const documentColumns = (fieldNames: string[]): string[] => [...PARTS, ...fieldNames];

/** Fields whose names differ only in letter case share a column, as they share a filter. */
export function documentCells(document: ExportedDocument, fieldNames: string[]): Cell[] {
  const fields = new Map(Object.entries(document.fields).map(([name, value]) => [name.toLowerCase(), value]));
  return [
    ...PARTS.map((part) => document[part]),
    ...fieldNames.map((name) => fields.get(name.toLowerCase()) ?? null),
  ];
}

export const documentLine = (document: ExportedDocument): string => `${JSON.stringify(document)}\n`;
