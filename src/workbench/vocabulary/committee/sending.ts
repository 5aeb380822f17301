import { InputError } from '../../../core/errors';
import { orderFor } from '../../../core/vocabulary/ordering';
import { walkHierarchy } from '../../../core/vocabulary/walk-hierarchy';
import { BYTE_ORDER_MARK, writeDelimited } from '../../../formats/tables/table-writers';
import { splitFileName } from '../../../formats/files/file-names';
import { writePieces } from '../../../formats/vocabulary/write-vocabulary';
import type { XlsxColumn, XlsxRow, XlsxSheet } from '../../../formats/tables/write-xlsx';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { counted } from '../../wording';
import { openVocabulary } from '../open-vocabulary';
import { columnsFor, type Column, type Field } from './columns';
import { Listing, TOO_LONG } from './listing';
import { newCode, rowId, type Round } from './round';

export const GUIDE_NAME = 'How to fill this in';

const GUIDE = [
  'Each row of the Terms sheet is one concept. Type over whatever you would change. The editor sees each change before accepting it.',
  'To suggest a term, add a row anywhere and leave its ID empty.',
  'Put a semicolon between synonyms, and between broader or related terms. Put an empty line between two notes.',
  'Under Broader, Related and Replaced by, name other terms as they are written under Term, or under “Refer to it as” where that is filled in. You can name a term that you added.',
  'To withdraw a term, set its Status to deprecated, and say under Replaced by what to use instead. Deleting a row withdraws nothing.',
  'Questions and reasons go under Comments. Notes attached to cells, colours and strikethrough are not read.',
  'You can sort and filter whole rows. Leave the headings and the ID column as they are.',
];

const LOOKS: Record<Field, Omit<XlsxColumn, 'name'>> = {
  term: { width: 34, look: 'wrapped' },
  synonyms: { width: 30, look: 'wrapped' },
  broader: { width: 24, look: 'wrapped' },
  related: { width: 28, look: 'wrapped' },
  status: { width: 12, look: 'wrapped', choices: ['candidate', 'approved', 'deprecated'] },
  successors: { width: 18, look: 'wrapped' },
  comments: { width: 32, look: 'inviting' },
  scopeNote: { width: 50, look: 'wrapped' },
  definition: { width: 50, look: 'wrapped' },
  name: { width: 28, look: 'quiet' },
  id: { width: 24, look: 'quiet' },
};

export async function sendSheet(
  { vocabulary, path, languages, onlyCandidates }: Parsed<'committee.export'>,
  task: TaskContext,
): Promise<{ round: Round; concepts: number; warnings: string[] }> {
  const { extension } = splitFileName(path);
  if (extension !== 'xlsx' && extension !== 'csv')
    throw new InputError(
      `A committee sheet is an Excel or a CSV file. End the name of ${path} in .xlsx or .csv.`,
    );
  const { thesaurus, revision, settings } = openVocabulary(task, vocabulary);
  const round = {
    code: newCode(),
    revision,
    sentAt: new Date().toISOString(),
    languages: [...new Set(languages)],
    onlyCandidates,
  };
  const all = columnsFor(round.languages);
  const rows = rowsOf(new Listing(thesaurus, round), all, round, task);
  if (rows.length === 0)
    throw new InputError(`The vocabulary has no ${onlyCandidates ? 'candidates' : 'concepts'} to send.`);
  const isKept = all.map(({ field }, i) => field !== 'name' || rows.some(({ cells }) => cells[i]));
  const columns = all.filter((_, i) => isKept[i]);
  for (const row of rows) row.cells = row.cells.filter((_, i) => isKept[i]);

  if (extension === 'csv') {
    const table = [columns.map(({ heading }) => heading), ...rows.map(({ cells }) => cells)];
    await writePieces(path, [BYTE_ORDER_MARK, ...writeDelimited(table, ',')]);
  } else {
    const { writeXlsx } = await import('../../../formats/tables/write-xlsx');
    const terms = {
      name: 'Terms',
      rows,
      columns: columns.map(({ field, heading }) => ({ name: heading, ...LOOKS[field] })),
    };
    await writePieces(path, [await writeXlsx([terms, guideTo(settings.name)])]);
  }
  return { round, concepts: rows.length, warnings: warningsAbout(rows, extension) };
}

function rowsOf(listing: Listing, columns: Column[], round: Round, task: TaskContext): XlsxRow[] {
  const { thesaurus, names } = listing;
  const progress = task.stage('Writing the sheet');
  const rows: XlsxRow[] = [];
  for (const { concept, depth, isRepeat } of walkHierarchy(thesaurus, names, orderFor(round.languages[0]))) {
    progress(rows.length / names.size);
    if (isRepeat || !listing.hasRow(concept)) continue;
    const name = names.get(concept) ?? '';
    const cells = columns.map((column) => {
      if (column.field === 'id') return rowId(round.code, concept);
      if (column.field === 'name') return name === listing.cell(concept, columns[0]) ? '' : name;
      return listing.cell(concept, column);
    });
    rows.push({ cells, indent: round.onlyCandidates ? 0 : depth });
  }
  return rows;
}

function warningsAbout(rows: XlsxRow[], extension: string): string[] {
  const long = rows.flatMap(({ cells }) => cells.filter((cell) => cell === TOO_LONG)).length;
  return [
    ...(long > 0
      ? [`Text that is too long for a spreadsheet was left out of ${counted(long, 'cell')}.`]
      : []),
    ...(extension === 'csv'
      ? [
          'A CSV file has no page of instructions. Tell reviewers to put semicolons between terms, and to leave the ID column as it is.',
        ]
      : []),
  ];
}

const guideTo = (name: string): XlsxSheet => ({
  name: GUIDE_NAME,
  isProse: true,
  columns: [{ name: `Reviewing “${name}”`, width: 110, look: 'wrapped' }],
  rows: GUIDE.map((text) => ({ cells: [text] })),
});
