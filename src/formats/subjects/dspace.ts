import { isMarcFormat } from '../records/marc/read-original';
import { ris } from '../records/ris';
import { guardFormula, writeDelimited } from '../tables/table-writers';
import {
  countNew,
  lackedBy,
  parseOriginal,
  warnOfRejected,
  type Outgoing,
  type SubjectWriter,
} from './format';

/** A UUID or, before DSpace 6, a number. */
const ITEM_ID = /^(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i;

/** The subject cells of a document that came from DSpace, by column. */
export const dspaceCells = (original: Outgoing['original']): [column: string, cell: string][] =>
  original && original.format !== ris.name && !isMarcFormat(original.format)
    ? parseOriginal(original.bytes)
    : [];

/** DSpace's batch metadata editing: the cell replaces the item's values, so it holds the earlier ones too. */
export const dspaceWriter = (column: string): SubjectWriter<string[]> => ({
  write(document, warn) {
    const { record, original, otherSubjects } = document;
    const cells = dspaceCells(original);
    const isFromDSpace = cells.length > 0;
    if (!ITEM_ID.test(record.id))
      warn(
        'An id is not one of DSpace’s, so DSpace will refuse the file. Import the CSV that DSpace exports, and index that.',
      );
    else if (!isFromDSpace)
      warn(
        'A document did not come with DSpace’s subject columns. DSpace will replace the subjects of whichever item has its id.',
      );
    const named = [...cells, ...Object.entries(record.fields)].find(
      ([name]) => name.toLowerCase() === column.toLowerCase(),
    );
    const earlier = [named?.[1] ?? [], isFromDSpace ? [] : otherSubjects]
      .flat(2)
      .flatMap((cell) => cell.split('||'))
      .filter(Boolean);
    if (isFromDSpace) warnOfRejected(document, warn);

    const subjects = document.subjects.filter(({ label, isInRecord }) => {
      if (isFromDSpace && isInRecord) return false;
      const isWritable = !/\|\||::|^\||\|$/.test(label);
      if (!isWritable) warn('A label with || or ::, which DSpace would split, is left out.', label);
      return isWritable;
    });
    // An earlier value may end in ::authority::confidence.
    const lacked = lackedBy(
      earlier.map((value) => value.split('::')[0]),
      subjects,
    );
    const cell = [...earlier, ...lacked.map(({ label }) => label)].join('||');
    // DSpace skips an empty value, where the apostrophe that guards other tables would become part of a subject.
    const row = [record.id, guardFormula(cell) === cell ? cell : `||${cell}`];
    return { part: row, added: countNew(lacked), preview: () => ({ columns: ['id', column], rows: [row] }) };
  },
  *join(rows) {
    yield* writeDelimited([['id', column]], ',');
    yield* writeDelimited(rows, ',');
  },
});
