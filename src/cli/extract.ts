import { Option, type Command } from 'commander';
import type { Extracting, ExtractionOutputs } from '../contract/extraction';
import { wrongCall } from './exit-codes';
import { collectOption, findModel, requireMethod, type MethodOptions } from './indexing-options';
import { collect, parseNumber } from './options';
import {
  addPerDocumentOptions,
  chooseDocuments,
  NO_PROJECT,
  writePerDocument,
  type PerDocumentLayout,
  type PerDocumentOptions,
} from './per-document';
import { withSession, type Session } from './session';

interface ExtractOptions extends PerDocumentOptions {
  method: string;
  model?: string;
  option?: MethodOptions;
  k?: number;
  block?: string[];
}

export function addExtractCommand(program: Command): void {
  const command = program
    .command('extract')
    .description('find the keyphrases of each document')
    .argument('<corpus>', 'a corpus of the project or, without --project, a file or folder')
    .option('--project <file>', 'the project that holds the corpus')
    .option('--method <id>', 'a method that needs no training, such as tfidf, yake or topicrank', 'auto')
    .addOption(new Option('--model <name>', 'use this trained model instead').conflicts(['method', 'option']))
    .option(
      '--option <name=value>',
      'one of the method’s options, such as maxWords=2 (repeatable)',
      collectOption,
    )
    .option('-k <n>', 'how many keyphrases for each document (default: 10)', parseNumber)
    .option('--block <phrase>', 'leave this phrase out (repeatable)', collect);
  addPerDocumentOptions(command).action(runExtract);
}

function runExtract(given: string, options: ExtractOptions): Promise<void> {
  return withSession(
    { ...options, create: false, isSearched: options.search !== undefined },
    async (session) => {
      const using = await chooseExtracting(session, options);
      const set = await chooseDocuments(session, given, options);
      if (!set) return;
      const result = await session.call('extraction.run', {
        set,
        using,
        k: options.k,
        blocked: options.block,
      });
      const hasAbsent = result.documents.some(({ keywords }) => keywords.some(({ absent }) => absent));
      await writePerDocument(session, hasAbsent ? WITH_ABSENT : LAYOUT, [result], options);
    },
  );
}

async function chooseExtracting(session: Session, options: ExtractOptions): Promise<Extracting> {
  const { project = options.from, method, model, option = {} } = options;
  if (model === undefined) {
    const methods = await session.call('extraction.methods', {});
    if (methods.some(({ id, needsTraining }) => id === method && needsTraining))
      throw wrongCall(
        `The method ${method} must be trained first. Run train, and give its model as --model.`,
      );
    requireMethod(
      methods.filter(({ needsTraining }) => !needsTraining),
      method,
    );
    return { method, options: option };
  }
  if (project === undefined) throw wrongCall(NO_PROJECT);
  const { id, name, vocabulary } = await findModel(session, model);
  if (vocabulary !== null) throw wrongCall(`“${name}” suggests subjects, not keyphrases. Use it with index.`);
  return { model: id };
}

/** The methods' scores differ by orders of magnitude. */
const brief = (score: number): string => String(Number(score.toPrecision(4)));

const LAYOUT: PerDocumentLayout<ExtractionOutputs['extraction.run']['documents'][number]> = {
  what: 'keyphrases',
  line: ({ id, keywords }) => ({ id, keywords }),
  summary: ({ keywords }) =>
    keywords.map(({ term, absent }) => (absent ? `${term} (not in the text)` : term)).join('; '),
  columns: ['id', 'keywords', 'scores'],
  row: ({ id, keywords }) => [
    id,
    keywords.map(({ term }) => term),
    keywords.map(({ score }) => brief(score)),
  ],
};

const WITH_ABSENT: typeof LAYOUT = {
  ...LAYOUT,
  columns: [...LAYOUT.columns, 'absent'],
  row: (document) => [
    ...LAYOUT.row(document),
    document.keywords.filter(({ absent }) => absent).map(({ term }) => term),
  ],
};
