import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import type { Condition, DocumentSet } from '../contract/documents';
import type { Table } from '../contract/results';
import { BYTE_ORDER_MARK, writeDelimited } from '../workbench/table-text';
import { counted } from '../workbench/wording';
import { formatOption, type Format } from './listing';
import { addDocumentOptions, collectCondition, pathEndingIn, type ReadingOptions } from './options';
import { withSavedFilter } from './saved-filter';
import { corpusNameOf, type Session } from './session';
import { formatTable, printPieces, say } from './terminal';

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

/** Which documents, and where the results go. */
export const addListingOptions = (command: Command): Command =>
  addDocumentOptions(
    command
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

export const addPerDocumentOptions = (command: Command): Command =>
  addListingOptions(
    command.addOption(
      new Option(
        '--from <project>',
        'read files, but use the models and vocabularies of this project',
      ).conflicts('project'),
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

export interface PerDocumentPart<Result> {
  documents: Result[];
  notes: string[];
}

type Parts<Result> = Iterable<PerDocumentPart<Result>> | AsyncIterable<PerDocumentPart<Result>>;

/** Each part is written before the next is asked for, apart from a table's or a workbook's, which need all rows. */
export async function writePerDocument<Result extends { id: string }>(
  session: Session,
  { what, line, summary, columns, row }: PerDocumentLayout<Result>,
  parts: Parts<Result>,
  { format, output }: PerDocumentOptions,
): Promise<void> {
  let count = 0;
  let failure: unknown;

  async function* each<Item>(
    convert: (documents: Result[], isFirst: boolean) => Iterable<Item>,
  ): AsyncGenerator<Item> {
    try {
      for await (const { documents, notes } of parts) {
        for (const note of notes) say(`note: ${note}`);
        yield* convert(documents, count === 0);
        count += documents.length;
      }
    } catch (error) {
      throw (failure = error);
    }
  }
  const jsonLines = (): AsyncGenerator<string> =>
    each((documents) => [documents.map((result) => `${JSON.stringify(line(result))}\n`).join('')]);
  const delimited = (delimiter: string, mark: string): AsyncGenerator<string> =>
    each(function* (documents, isFirst) {
      if (isFirst) yield [mark, ...writeDelimited([columns], delimiter)].join('');
      yield* writeDelimited(documents.map(row), delimiter);
    });
  async function* table(): AsyncGenerator<string> {
    const rows = await Array.fromAsync(
      each((documents) => documents.map((result) => [result.id, summary(result)])),
    );
    yield formatTable(
      ['id', what].map((heading, c) => ({ heading, cell: (cells: string[]) => cells[c] })),
      rows,
    );
  }

  if (output === undefined)
    return printPieces({ table, jsonl: jsonLines, csv: () => delimited(',', '') }[format]());
  const extension = extname(output).toLowerCase();
  if (extension === '.xlsx') {
    const rows = await Array.fromAsync(each((documents) => documents.map(row)));
    await session.call('table.export', { table: { columns, rows }, path: output });
  } else {
    const content =
      extension === '.jsonl' ? jsonLines() : delimited(extension === '.tsv' ? '\t' : ',', BYTE_ORDER_MARK);
    // The export would put a failure of the work down to the file.
    await session
      .call('file.export', { content, path: output })
      .catch((error: unknown) => Promise.reject(failure ?? error));
  }
  say(`Wrote the ${what} of ${counted(count, 'document')} to ${output}.`);
}
