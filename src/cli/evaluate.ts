import { Option, type Command } from 'commander';
import type { Condition } from '../contract/documents';
import {
  MEASURES,
  type AccuracyResult,
  type ConsistencyResult,
  type Estimate,
  type EvaluationResult,
} from '../contract/evaluation';
import {
  consistencyTable,
  formatInterval,
  formatScore,
  howTested,
  leadOf,
  MEASURE_NAMES,
  scoreTable,
} from '../contract/evaluation-tables';
import { indexingMethodId } from '../contract/indexing';
import { Failure } from '../contract/jobs';
import { counted } from '../workbench/wording';
import { collectOption, findSubjectModel, type MethodOptions } from './indexing-options';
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
import { formatTable, say } from './terminal';
import { findVocabulary, importFile, nameOfFile, warn } from './vocabulary/source';

const DEFAULT_METHODS = ['labels', 'ranker'];

interface EvaluateOptions extends ReadingOptions {
  project?: string;
  vocabulary?: string;
  method?: string[];
  model?: string[];
  option?: MethodOptions;
  against?: string;
  k?: number;
  folds?: number;
  seed?: number;
  where?: Condition[];
  search?: string;
  filter?: string;
  format: Format;
  output?: string;
}

export function addEvaluateCommand(program: Command): void {
  const command = program
    .command('evaluate')
    .description('score methods and models against the subjects that documents already have')
    .argument('<corpus>', 'a corpus of the project or, without --project, a file or folder')
    .option('--project <file>', 'the project that holds the corpus, and will keep the evaluation')
    .option('--vocabulary <name>', 'the vocabulary that the subjects come from; without --project, a file')
    .addOption(
      new Option('--method <id>', `a method (repeatable; default: ${DEFAULT_METHODS.join(' and ')})`)
        .choices(indexingMethodId.options)
        .argParser(collect),
    )
    .option('--model <name>', 'a trained model (repeatable)', collect)
    .option('--option <name=value>', 'an option of the one method given (repeatable)', collectOption)
    .option('--folds <n>', 'for cross-validating a method that needs training (default: 5)', parseNumber)
    .option('-k <n>', 'how many suggestions to score for each document (default: 10)', parseNumber)
    .option('--seed <n>', 'deals the folds another way (default: 1)', parseNumber)
    .addOption(
      new Option(
        '--against <corpus>',
        'instead, measure consistency with other records of the same documents',
      ).conflicts(['method', 'model', 'option', 'folds', 'k', 'seed']),
    )
    .option('--where <field=value>', 'only these documents (repeatable)', collectCondition)
    .option('--search <words>', 'only those whose title or text has these words')
    .option('--filter <name>', 'only those that meet a saved filter')
    .addOption(formatOption())
    .option(
      '--output <file>',
      'write to a .jsonl, .csv, .tsv or .xlsx file instead',
      pathEndingIn('.jsonl', '.csv', '.tsv', '.xlsx'),
    );
  addDocumentOptions(command).action(runEvaluate);
}

function refuseWrongCall({ project, vocabulary, method = [], model, option }: EvaluateOptions): void {
  const ids: string[] = indexingMethodId.options;
  const unknown = method.find((id) => !ids.includes(id));
  const message = [
    !vocabulary &&
      !model &&
      'Give --vocabulary or --model: this version evaluates subjects, and not keyphrases.',
    unknown !== undefined && `There is no method “${unknown}”. Choose from ${ids.join(', ')}.`,
    model && project === undefined && '--model names a model of a project, so give --project too.',
    option && method.length !== 1 && '--option needs exactly one --method.',
  ].find((problem) => typeof problem === 'string');
  if (message) throw new Failure({ kind: 'usage', message });
}

function runEvaluate(given: string, options: EvaluateOptions): Promise<void> {
  refuseWrongCall(options);
  const { format, output } = options;
  return withSession({ ...options, create: false }, async (session) => {
    const result = await evaluate(session, given, options);
    if (!result) return;
    warn(result.warnings);
    for (const note of result.notes) say(`note: ${note}`);
    const table = result.kind === 'accuracy' ? scoreTable(result) : consistencyTable(result);
    if (output !== undefined) {
      await session.call('table.export', { table, path: output });
      say(`Wrote the scores on ${counted(result.documents, 'document')} to ${output}.`);
    } else if (format !== 'table') process.stdout.write(tableAs(format, table));
    else process.stdout.write(result.kind === 'accuracy' ? accuracyText(result) : consistencyText(result));
  });
}

/** Null where a file gave no documents, which the import has then explained. */
async function evaluate(
  session: Session,
  given: string,
  options: EvaluateOptions,
): Promise<EvaluationResult | null> {
  const { project, against, k, folds, seed, where = [], search, filter } = options;
  const models = await Promise.all((options.model ?? []).map((name) => findSubjectModel(session, name)));
  const vocabulary =
    options.vocabulary === undefined
      ? models[0].vocabulary
      : project === undefined
        ? (await importFile(session, options.vocabulary, nameOfFile(options.vocabulary), options)).vocabulary
            .id
        : (await findVocabulary(session, options.vocabulary)).id;

  const sources = against === undefined ? [given] : [given, against];
  const corpora = project === undefined ? sources.map(corpusNameOf) : sources;
  if (project === undefined) {
    if (corpora[0] === corpora[1]) corpora[1] += ' (2)';
    for (const [i, path] of sources.entries())
      if ((await session.importFiles([path], corpora[i])).added === 0) return null;
  }
  const [corpus, other] = corpora;
  const set = await withSavedFilter(session, corpus, { corpus, where, search }, filter);
  if (against !== undefined) {
    const source = { from: 'record' as const };
    return session.call('evaluations.consistency', {
      vocabulary,
      indexers: [
        { set, source },
        { set: { corpus: other }, source },
      ],
    });
  }
  const methods = options.method ?? (models.length > 0 ? [] : DEFAULT_METHODS);
  const contenders = [
    ...methods.map((method) => ({ method, options: options.option })),
    ...models.map(({ id }) => ({ model: id })),
  ];
  return session.call('evaluations.accuracy', { set, vocabulary, contenders, k, folds, seed });
}

const withInterval = (estimate: Estimate): string =>
  `${formatScore(estimate.value)} (${formatInterval(estimate)})`;

function accuracyText({
  contenders,
  comparisons,
  documents,
  settings: { k, folds },
}: AccuracyResult): string {
  const scores = formatTable(
    [
      { heading: 'method', cell: ({ id }) => id },
      ...MEASURES.map((name) => ({
        heading: `${MEASURE_NAMES[name]}@${k}`,
        cell: ({ measures }: (typeof contenders)[number]) => withInterval(measures[name]),
      })),
      {
        heading: `on ${counted(documents, 'document')}`,
        cell: (one) => howTested(one, Math.min(folds, documents)),
      },
    ],
    contenders,
  );
  if (comparisons.length === 0) return scores;
  const differences = formatTable(
    [
      { heading: 'ahead', cell: ({ first }) => contenders[first].id },
      { heading: 'of', cell: ({ second }) => contenders[second].id },
      { heading: `by F1@${k}`, cell: ({ difference }) => withInterval(difference) },
      { heading: 'wins', cell: ({ wins }) => String(wins), numeric: true },
      { heading: 'losses', cell: ({ losses }) => String(losses), numeric: true },
      { heading: 'lead', cell: (pair) => leadOf(pair, contenders) },
    ],
    comparisons,
  );
  return `${scores}\n${differences}`;
}

const consistencyText = (result: ConsistencyResult): string =>
  formatTable(
    [
      { heading: 'documents', cell: ({ documents }) => String(documents), numeric: true },
      { heading: 'Rolling', cell: ({ rolling }) => withInterval(rolling) },
      { heading: 'Hooper', cell: ({ hooper }) => withInterval(hooper) },
    ],
    [result],
  );
