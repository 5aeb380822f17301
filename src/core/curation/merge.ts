import type { DocumentRecord } from '../record';
import { joined, valuesIn } from './edit-fields';

export type Mergeable = Omit<DocumentRecord, 'id' | 'language'>;

/** A text this many times as long as another is the whole work beside its abstract. */
const FULL_TEXT = 2;

const filled = ({ title, date, keywords, subjects, fields }: Mergeable): number =>
  [title, date ?? '', keywords, subjects, ...Object.values(fields)].filter(({ length }) => length > 0).length;

/** Those with much the longest text, then the most fields filled, then the order given. */
export function fullestFirst<Record extends Mergeable>(records: Record[]): Record[] {
  const longest = records.reduce((most, { text }) => Math.max(most, text.length), 0);
  const isFull = ({ text }: Record): number => Number(text.length * FULL_TEXT > longest);
  return records.toSorted((a, b) => isFull(b) - isFull(a) || filled(b) - filled(a));
}

/** Nothing that `kept` says is overwritten, though a date may be made more exact. */
export function fillGaps(kept: Mergeable, other: Mergeable): Mergeable {
  const lacking = Object.entries(other.fields).filter(([name]) => valuesIn(kept, name).length === 0);
  return {
    title: kept.title || other.title,
    text: kept.text || other.text,
    date: other.date?.startsWith(kept.date ?? '') ? other.date : kept.date,
    keywords: joined(kept.keywords, other.keywords),
    subjects: joined(kept.subjects, other.subjects),
    fields: { ...kept.fields, ...Object.fromEntries(lacking) },
  };
}
