import type { Command } from 'commander';
import type { Condition } from '../contract/documents';
import type { DocumentSuggestions, Suggesting } from '../contract/indexing';
import { Failure } from '../contract/jobs';
import type { Table } from '../contract/results';
import { counted } from '../workbench/wording';
import { spareProject, writeWhole } from '../workbench/write-file';
import { findModel } from './indexing-options';
import { formatOption, tableAs, type Format } from './listing';
import {
  addDocumentOptions,
  collect,
  collectCondition,
  parseNumber,
  pathEndingIn,
  type ReadingOptions,
} from './options';
import { withSavedFilter } from './saved-filter';
import { corpusNameOf, withSession, type Session } from './session';
import { formatTable, say, type Column } from './terminal';
import { findVocabulary, importFile, nameOfFile } from './vocabulary/source';

interface IndexOptions extends ReadingOptions {
  project?: string;
  vocabulary?: string;
  model?: string;
  k?: number;
  exclude?: string[];
  where?: Condition[];
  search?: string;
  filter?: string;
  format: Format;
  output?: string;
}

export function addIndexCommand(program: Command): void {
  const command = program
    .command('index')
    .description('suggest subjects for each document')
    .argument('<corpus>', 'a corpus of the project or, without --project, a file or folder')
    .option('--project <file>', 'the project that holds the corpus')
    .option('--vocabulary <name>', 'match the labels of this vocabulary; without --project, a file')
    .option('--model <name>', 'use this trained model, and its vocabulary')
    .option('-k <n>', 'how many subjects for each document (default: 10)', parseNumber)
    .option('--exclude <uri>', 'never suggest this concept, scheme, collection or type (repeatable)', collect)
    .option('--where <field=value>', 'only these documents (repeatable)', collectCondition)
    .option('--search <words>', 'only those whose title or text has these words')
    .option('--filter <name>', 'only those that meet a saved filter')
    .addOption(formatOption())
    .option(
      '--output <file>',
      'write to a .jsonl, .csv, .tsv or .xlsx file instead',
      pathEndingIn('.jsonl', '.csv', '.tsv', '.xlsx'),
    );
  addDocumentOptions(command).action(runIndex);
}

function runIndex(given: string, options: IndexOptions): Promise<void> {
  const { project, k, exclude, where = [], search, filter, format, output } = options;
  return withSession({ ...options, create: false }, async (session) => {
    const suggesting = await chooseSuggesting(session, options);
    let corpus = given;
    if (project === undefined) {
      corpus = corpusNameOf(given);
      if ((await session.importFiles([given], corpus)).added === 0) return;
    }
    const set = await withSavedFilter(session, corpus, { corpus, where, search }, filter);
    const { documents, notes } = await session.call('indexing.suggest', { ...suggesting, set, k, exclude });
    for (const note of notes) say(`note: ${note}`);
    if (output === undefined) return void process.stdout.write(FORMATS[format](documents));
    if (/\.jsonl$/i.test(output)) {
      if (project !== undefined) await spareProject({ path: project }, output);
      await writeWhole(output, FORMATS.jsonl(documents));
    } else await session.call('table.export', { table: tableOf(documents), path: output });
    say(`Wrote the subjects of ${counted(documents.length, 'document')} to ${output}.`);
  });
}

const wrongCall = (message: string): Failure => new Failure({ kind: 'usage', message });

async function chooseSuggesting(session: Session, options: IndexOptions): Promise<Suggesting> {
  const { project, vocabulary, model } = options;
  if (model === undefined) {
    if (vocabulary === undefined)
      throw wrongCall('Give --vocabulary to match its labels, or --model to use a trained model.');
    const { id } =
      project === undefined
        ? (await importFile(session, vocabulary, nameOfFile(vocabulary), options)).vocabulary
        : await findVocabulary(session, vocabulary);
    return { vocabulary: id, model: null };
  }
  if (project === undefined) throw wrongCall('--model names a model of a project, so give --project too.');
  const found = await findModel(session, model);
  if (vocabulary !== undefined && (await findVocabulary(session, vocabulary)).id !== found.vocabulary)
    throw wrongCall(`“${found.name}” was not trained for “${vocabulary}”. Leave out --vocabulary.`);
  return { vocabulary: found.vocabulary, model: found.id };
}

const tableOf = (documents: DocumentSuggestions[]): Table => ({
  columns: ['id', 'subjects', 'labels', 'scores'],
  rows: documents.map(({ id, subjects }) => [
    id,
    subjects.map(({ uri }) => uri),
    subjects.map(({ label }) => label),
    subjects.map(({ score }) => score.toFixed(4)),
  ]),
});

const COLUMNS: Column<DocumentSuggestions>[] = [
  { heading: 'id', cell: ({ id }) => id },
  {
    heading: 'subjects',
    cell: ({ subjects }) => subjects.map(({ label, score }) => `${label} ${score.toFixed(2)}`).join('; '),
  },
];

const FORMATS: Record<Format, (documents: DocumentSuggestions[]) => string> = {
  table: (documents) => formatTable(COLUMNS, documents),
  csv: (documents) => tableAs('csv', tableOf(documents)),
  jsonl: (documents) => documents.map(({ id, subjects }) => `${JSON.stringify({ id, subjects })}\n`).join(''),
};
