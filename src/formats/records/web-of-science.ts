import { TOO_LONG } from '../../core/limits';
import { hasTooManyMarks, type Row, TOO_MANY_MARKS } from '../tables/csv-rows';
import type { DocumentFormat, Value } from '../documents/format';
import { Table } from './table';
import { type Line, readLines } from '../files/text';
import { rawRecord } from './named-values';
import { readTagged } from './tagged';
import { singleSpaced, WOS_DATES, WOS_NAMES } from './web-of-science-tags';

/** Under these tags each line is an item. Under the others, lines are only wrapped. */
const ONE_A_LINE = new Set(['AU', 'AF', 'BA', 'BF', 'BE', 'CA', 'GP', 'C1', 'CR']);
const FILE_TAGS = new Set(['FN', 'VR', 'EF']);
const TAGGED_LINE = /^([A-Z][A-Z0-9])(?:\s(.*))?$/s;
const HEADER = /^\ufeff?PT(\t[A-Z][A-Z0-9])+\s*$/im;
/** The export quotes nothing, but a spreadsheet that saves it again quotes cells with commas or quotes. */
const REQUOTED = /^"(?=[^,;"]*[,;"].)[^"]*(?:""[^"]*)*"$/s;

/** As the tab-separated export has them, so that both give the same documents. */
function joinLines(tag: string, lines: string[]): string {
  const items = tag === 'C1' ? lines.map((address) => address.replace(/\.$/, '')) : lines;
  return singleSpaced(items.join(ONE_A_LINE.has(tag) ? '; ' : ' '));
}

export const webOfScienceTagged: DocumentFormat = {
  name: 'Web of Science',
  extensions: ['ciw', 'isi', 'txt'],
  holds: 'records',
  recognises: (opening) => /^(FN .*[\r\n]\s*VR \d|PT [A-Z]\s+^(AU|AF|BA|BE|CA|GP|TI|AN) )/m.test(opening),
  async *read(source) {
    let lacksEnd = false;
    yield* readTagged(source, {
      split(line) {
        const [, tag, text = ''] = TAGGED_LINE.exec(line) ?? [];
        if (tag === 'FN' || tag === 'EF') lacksEnd = tag === 'FN';
        return tag ? [tag, text] : null;
      },
      opens: (tag, current) => (current ? tag === 'PT' : !FILE_TAGS.has(tag)),
      closingTag: 'ER',
      toEntries(tags, line) {
        const named = [...tags].map(([tag, occurrences]): [string, Value] => [
          WOS_NAMES.get(tag) ?? tag,
          joinLines(tag, occurrences.flat()),
        ]);
        return [rawRecord(named, { line, dateSources: WOS_DATES })];
      },
    });
    if (lacksEnd) yield [{ warning: 'The file has no closing EF, so it may be cut short.' }];
  },
};

export const webOfScienceTable: DocumentFormat = {
  name: 'Web of Science',
  extensions: ['txt', 'tsv', 'csv'],
  holds: 'rows',
  recognises: (opening) => HEADER.test(opening),
  async *read(source) {
    let isStarted = false;
    const table = new Table(source.columns);

    function* toRows(lines: Line[]): Generator<Row> {
      for (const { text, number: line } of lines) {
        if (!(isStarted ||= HEADER.test(text ?? ''))) continue;
        if (text === null) yield { broken: `The row ${TOO_LONG}.`, line };
        else if (hasTooManyMarks(text, '\t')) yield { broken: TOO_MANY_MARKS, line };
        else yield { cells: text.split('\t').map(unquote), line };
      }
    }
    for await (const lines of readLines(source)) yield* table.read(toRows(lines));
  },
};

const unquote = (cell: string): string =>
  REQUOTED.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
