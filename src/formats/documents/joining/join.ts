import type { ReadItem, ReadRecord } from '../read-file';

/** A record with the text of its PDF, and that PDF's problems. Where the PDF gave no text, the record keeps its own. */
export function joinRecord(item: ReadRecord, read: ReadItem[]): ReadItem[] {
  const problems = read.filter((other) => 'problem' in other);
  const pdf = read.find((other) => 'record' in other);
  if (!pdf) return [item, ...problems];
  const { title, text, fields } = item.record;
  const record = {
    ...item.record,
    title: title || pdf.record.title,
    text: pdf.record.text,
    fields: text ? { abstract: text, ...fields } : fields,
  };
  const origin = { ...item.origin, attachment: pdf.origin.file, pages: pdf.origin.pages };
  return [{ ...item, record, origin }, ...problems];
}
