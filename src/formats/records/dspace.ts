import type { RawRecord } from '../documents/format';

/** Such as `dc.subject`, `dc.subject.lcsh[en]` or `dcterms.subject[]`. */
const SUBJECT_COLUMN = /^\s*\w+\.subject(\.[\w-]+)?(\[[^\]]*\])?\s*$/i;
/** A table's rows share one list of names. */
const subjectColumns = new WeakMap<RawRecord['names'], number[]>();

/** DSpace replaces a field with the cell that it is sent, so a row's subject cells are kept as they were written. */
export function dspaceOriginal({ names, values }: RawRecord): { original?: Uint8Array } {
  const columns =
    subjectColumns.get(names) ?? names.flatMap((name, at) => (SUBJECT_COLUMN.test(name) ? at : []));
  subjectColumns.set(names, columns);
  const cells = columns.map((at) => [names[at].trim(), [values[at] ?? ''].flat().join('||')]);
  return cells.length > 0 ? { original: new TextEncoder().encode(JSON.stringify(cells)) } : {};
}
