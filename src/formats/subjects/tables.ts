import { tableFile, type Cell } from '../tables/table-writers';
import { countNew, type Outgoing, type SubjectWriter } from './format';

const LAYOUTS = {
  subject: {
    columns: [
      'id',
      'title',
      'label',
      'state',
      'score',
      'uri',
      'vocabulary',
      'suggested_by',
      'decided_by',
      'in_bulk',
      'at',
    ],
    rowsOf: ({ record, subjects }: Outgoing): Cell[][] =>
      subjects.map(({ vocabulary, uri, label, state, score, suggestedBy, decidedBy, inBulk, at }) => [
        ...[record.id, record.title, label, state, score === null ? null : Number(score.toFixed(4))],
        ...[uri, vocabulary, suggestedBy, decidedBy, inBulk, at],
      ]),
  },
  document: {
    columns: ['id', 'title', 'subjects', 'labels'],
    rowsOf: ({ record, subjects }: Outgoing): Cell[][] => [
      [record.id, record.title, subjects.map(({ uri }) => uri), subjects.map(({ label }) => label)],
    ],
  },
};

export function tableWriter(extension: string, rowFor: keyof typeof LAYOUTS): SubjectWriter<Cell[][]> {
  const { columns, rowsOf } = LAYOUTS[rowFor];
  return {
    write(document) {
      const rows = rowsOf(document);
      return { part: rows, added: countNew(document.subjects), preview: () => ({ columns, rows }) };
    },
    join: (parts) =>
      tableFile({ columns, rows: Iterator.from(parts).flatMap((rows) => rows) }, `table.${extension}`),
  };
}
