import { hash } from 'node:crypto';
import type { DocumentRecord } from '../../core/record';

/** The same for a record and for the document that it was stored as. */
export function contentDigest({ title, text, date, keywords, subjects, fields }: DocumentRecord): string {
  const sorted = Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));
  // Half a surrogate pair does not survive SQLite.
  const content = [title.toWellFormed(), text.toWellFormed(), date, keywords, subjects, sorted];
  return hash('sha1', JSON.stringify(content), 'base64');
}
