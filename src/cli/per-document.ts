import { Option, type Command } from 'commander';
import type { Condition, DocumentSet } from '../contract/documents';
import type { Table } from '../contract/results';
import { counted } from '../workbench/wording';
import { formatOption, tableAs, type Format } from './listing';
import { addDocumentOptions, collectCondition, pathEndingIn, type ReadingOptions } from './options';
import { withSavedFilter } from './saved-filter';
import { corpusNameOf, type Session } from './session';
import { formatTable, say } from './terminal';

/** What `index` and `extract` both take. */
export interface PerDocumentOptions extends ReadingOptions {
  project?: string;
  from?: string;
  where?: Condition[];
  search?: string;
  filter?: string;
  format: Format;
  output?: string;
}

export interface PerDocumentLayout<Result> {
  what: 'subjects' | 'keyphrases';
  /** For JSON. */
  line: (result: Result) => object;
  /** For a terminal. */
  summary: (result: Result) => string;
  /** For a spreadsheet. */
  columns: string[];
  row: (result: Result) => Table['rows'][number];
}

export const addPerDocumentOptions = (command: Command): Command =>
  addDocumentOptions(
    command
      .addOption(
        new Option(
          '--from <project>',
          'read files, but use the models and vocabularies of this project',
        ).conflicts('project'),
      )
      .option('--where <field=value>', 'only these documents (repeatable)', collectCondition)
      .option('--search <words>', 'only those whose title or text has these words')
      .option('--filter <name>', 'only those that meet a saved filter')
      .addOption(formatOption())
      .option(
        '--output <file>',
        'write to a .jsonl, .csv, .tsv or .xlsx file instead',
        pathEndingIn('.jsonl', '.csv', '.tsv', '.xlsx'),
      ),
  );

export const NO_PROJECT = '--model names a model of a project, so give --project or, to read files, --from.';

/** Without a project, imports them first. Null where that read nothing, which it has explained. */
export async function chooseDocuments(
  session: Session,
  given: string,
  { project, where = [], search, filter }: PerDocumentOptions,
): Promise<DocumentSet | null> {
  const corpus = project === undefined ? corpusNameOf(given) : given;
  if (project === undefined && (await session.importFiles([given], corpus)).added === 0) return null;
  return withSavedFilter(session, corpus, { corpus, where, search }, filter);
}

export async function writePerDocument<Result extends { id: string }>(
  session: Session,
  { what, line, summary, columns, row }: PerDocumentLayout<Result>,
  { documents, notes }: { documents: Result[]; notes: string[] },
  { format, output }: PerDocumentOptions,
): Promise<void> {
  const table = (): Table => ({ columns, rows: documents.map(row) });
  const formats: Record<Format, () => string> = {
    table: () =>
      formatTable(
        [
          { heading: 'id', cell: ({ id }) => id },
          { heading: what, cell: summary },
        ],
        documents,
      ),
    csv: () => tableAs('csv', table()),
    jsonl: () => documents.map((result) => `${JSON.stringify(line(result))}\n`).join(''),
  };
  for (const note of notes) say(`note: ${note}`);
  if (output === undefined) return void process.stdout.write(formats[format]());
  if (/\.jsonl$/i.test(output)) await session.call('file.export', { content: formats.jsonl(), path: output });
  else await session.call('table.export', { table: table(), path: output });
  say(`Wrote the ${what} of ${counted(documents.length, 'document')} to ${output}.`);
}
