import type { Command } from 'commander';
import type { DocumentSuggestions, IndexingOutputs, Suggesting } from '../contract/indexing';
import type { WorkbenchInput } from '../contract/workbench';
import { wrongCall } from './exit-codes';
import { findSubjectModel } from './indexing-options';
import { collect, parseNumber } from './options';
import {
  addPerDocumentOptions,
  chooseDocuments,
  NO_PROJECT,
  writePerDocument,
  type PerDocumentLayout,
  type PerDocumentOptions,
  type PerDocumentPart,
} from './per-document';
import { withSession, type Session } from './session';
import { findVocabulary, importFile, nameOfFile } from './vocabulary/source';

const DOCUMENTS_AT_ONCE = 20_000;

interface IndexOptions extends PerDocumentOptions {
  vocabulary?: string;
  model?: string;
  k?: number;
  exclude?: string[];
  embeddings: boolean;
}

export function addIndexCommand(program: Command): void {
  const command = program
    .command('index')
    .description('suggest subjects for each document')
    .argument('<corpus>', 'a corpus of the project or, without --project, a file or folder')
    .option('--project <file>', 'the project that holds the corpus')
    .option('--vocabulary <name>', 'match the labels of this vocabulary; without a project, a file')
    .option('--model <name>', 'use this trained model, and its vocabulary')
    .option('--no-embeddings', 'match labels by spelling alone, even if an embedding model is installed')
    .option('-k <n>', 'how many subjects for each document (default: 10)', parseNumber)
    .option(
      '--exclude <uri>',
      'never suggest this concept, scheme, collection or type (repeatable)',
      collect,
    );
  addPerDocumentOptions(command).action(runIndex);
}

function runIndex(given: string, options: IndexOptions): Promise<void> {
  const { k, exclude, embeddings } = options;
  return withSession(
    { ...options, create: false, isSearched: options.search !== undefined },
    async (session) => {
      const suggesting = await chooseSuggesting(session, options);
      const set = await chooseDocuments(session, given, options);
      if (!set) return;
      const parts = suggestInParts(session, { ...suggesting, set, k, exclude, embeddings });
      await writePerDocument(session, LAYOUT, parts, options);
    },
  );
}

async function* suggestInParts(
  session: Session,
  input: WorkbenchInput<'indexing.suggest'>,
): AsyncGenerator<PerDocumentPart<DocumentSuggestions>> {
  for (let after: number | null = 0; after !== null;) {
    const part: IndexingOutputs['indexing.suggest'] = await session.call('indexing.suggest', {
      ...input,
      after,
      limit: DOCUMENTS_AT_ONCE,
    });
    yield part;
    after = part.more;
  }
}

async function chooseSuggesting(session: Session, options: IndexOptions): Promise<Suggesting> {
  const { project = options.from, vocabulary, model } = options;
  if (model === undefined) {
    if (vocabulary === undefined)
      throw wrongCall('Give --vocabulary to match its labels, or --model to use a trained model.');
    const { id } =
      project === undefined
        ? (await importFile(session, vocabulary, nameOfFile(vocabulary), options)).vocabulary
        : await findVocabulary(session, vocabulary);
    return { vocabulary: id, model: null };
  }
  if (project === undefined) throw wrongCall(NO_PROJECT);
  const found = await findSubjectModel(session, model);
  if (vocabulary !== undefined && (await findVocabulary(session, vocabulary)).id !== found.vocabulary)
    throw wrongCall(`“${found.name}” was not trained for “${vocabulary}”. Leave out --vocabulary.`);
  return { vocabulary: found.vocabulary, model: found.id };
}

const LAYOUT: PerDocumentLayout<DocumentSuggestions> = {
  what: 'subjects',
  line: ({ id, subjects }) => ({ id, subjects }),
  summary: ({ subjects }) => subjects.map(({ label, score }) => `${label} ${score.toFixed(2)}`).join('; '),
  columns: ['id', 'subjects', 'labels', 'scores'],
  row: ({ id, subjects }) => [
    id,
    subjects.map(({ uri }) => uri),
    subjects.map(({ label }) => label),
    subjects.map(({ score }) => score.toFixed(4)),
  ],
};
