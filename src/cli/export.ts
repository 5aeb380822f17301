import type { Command } from 'commander';
import type { ExportedDocument } from '../contract/browsing';
import { documentCells, documentColumns, documentLine } from '../contract/document-table';
import type { Condition, DocumentSet } from '../contract/documents';
import { counted } from '../workbench/wording';
import { writeDelimited } from '../workbench/table-text';
import { wrongCall } from './exit-codes';
import { addSubjectOptions, exportSubjects, subjectTarget, type SubjectOptions } from './export-subjects';
import { formatOption, type Format } from './listing';
import { addDocumentOptions, collectCondition } from './options';
import { withSavedFilter } from './saved-filter';
import { corpusNameOf, withSession, type Session } from './session';
import { formatTable, printPieces, say, type Column } from './terminal';

const DOCUMENTS_AT_ONCE = 200;
const OPENING = 80;

interface ExportOptions extends SubjectOptions {
  where?: Condition[];
  search?: string;
  filter?: string;
  format: Format;
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write out the documents of a corpus, or their subjects')
    .argument('<corpus>', 'a corpus of the project or, without --project, a file or folder')
    .option('--project <file>', 'the project that holds the corpus')
    .option('--where <field=value>', 'only these documents (repeatable)', collectCondition)
    .option('--search <words>', 'only those whose title or text has these words')
    .option('--filter <name>', 'only those that meet a saved filter')
    .addOption(formatOption())
    .option(
      '--output <file>',
      'write to a .jsonl, .csv, .tsv or .xlsx file instead; for subjects, also .mrc, .xml, .ris or .zip',
    );
  addSubjectOptions(addDocumentOptions(command));
  command.action(runExport);
}

function checkDocumentFile(path: string): void {
  if (/\.(jsonl|csv|tsv|xlsx)$/i.test(path)) return;
  const message = `${path} cannot hold documents. Its name must end in .jsonl, .csv, .tsv or .xlsx. For subjects, give --vocabulary or --model.`;
  throw wrongCall(message);
}

function runExport(given: string, options: ExportOptions): Promise<void> {
  const target = subjectTarget(options);
  if (!target && options.output !== undefined) checkDocumentFile(options.output);
  return withSession({ ...options, create: false }, async (session) => {
    let corpus = given;
    if (options.project === undefined) {
      corpus = corpusNameOf(given);
      if ((await session.importFiles([given], corpus)).added === 0) return;
    }
    const { where = [], search, filter } = options;
    const set = await withSavedFilter(session, corpus, { corpus, where, search }, filter);
    if (target) return await exportSubjects(session, set, target, options);
    if (options.output === undefined) return await print(session, set, options.format);
    const { documents, warning } = await session.call('documents.export', { set, path: options.output });
    if (warning) say(`warning: ${warning}`);
    say(`Exported ${counted(documents, 'document')} to ${options.output}.`);
  });
}

async function print(session: Session, set: DocumentSet, format: Format): Promise<void> {
  const numbers = await session.call('documents.numbers', { set });
  if (numbers.length === 0) say('note: No document matches.');
  await printPieces(FORMATS[format](session, numbers));
}

async function* batches(session: Session, numbers: number[]): AsyncGenerator<ExportedDocument[]> {
  for (let from = 0; from < numbers.length; from += DOCUMENTS_AT_ONCE)
    yield await session.call('documents.records', { numbers: numbers.slice(from, from + DOCUMENTS_AT_ONCE) });
}

type Heading = Pick<ExportedDocument, 'id' | 'date' | 'language' | 'title'>;

const COLUMNS: Column<Heading>[] = (['id', 'date', 'language', 'title'] as const).map((heading) => ({
  heading,
  cell: (row) => row[heading] ?? '',
}));

const FORMATS: Record<Format, (session: Session, numbers: number[]) => AsyncGenerator<string>> = {
  async *jsonl(session, numbers) {
    for await (const batch of batches(session, numbers)) yield batch.map(documentLine).join('');
  },
  async *csv(session, numbers) {
    const fieldNames = await session.call('documents.fieldNames', { numbers });
    yield* writeDelimited([documentColumns(fieldNames)], ',');
    for await (const batch of batches(session, numbers)) {
      const rows = batch.map((document) => documentCells(document, fieldNames));
      yield* writeDelimited(rows, ',');
    }
  },
  /** Its columns are aligned, so it waits for every heading, but holds no text. */
  async *table(session, numbers) {
    const rows: Heading[] = [];
    for await (const batch of batches(session, numbers)) {
      for (const { id, date, language, title, text } of batch)
        rows.push({ id, date, language, title: title || text.slice(0, OPENING).toWellFormed() });
    }
    if (rows.length > 0) yield formatTable(COLUMNS, rows);
  },
};
