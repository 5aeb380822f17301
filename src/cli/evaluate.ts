import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Condition } from '../contract/documents';
import { errorTable } from '../contract/error-kinds';
import {
  KEYPHRASE_METHODS_AT_FIRST,
  matching,
  type EvaluationResult,
  type Matching,
  type SearchSettings,
} from '../contract/evaluation';
import { scoreTable, searchVerdict } from '../contract/evaluation-tables';
import { parseGridValues } from '../contract/grid-values';
import { indexingMethodId } from '../contract/indexing';
import { counted } from '../workbench/wording';
import { errorsText, evaluationText } from './evaluation-text';
import { wrongCall } from './exit-codes';
import { collectOption, findModel, type MethodOptions } from './indexing-options';
import { tableAs, type Format } from './listing';
import { collect, parseNumber, type ReadingOptions } from './options';
import { addListingOptions } from './per-document';
import { withSavedFilter } from './saved-filter';
import { corpusNameOf, withSession, type Session } from './session';
import { say } from './terminal';
import { findVocabulary, importFile, nameOfFile, warn } from './vocabulary/source';

const SUBJECT_METHODS_AT_FIRST = ['labels', 'ranker'];

type Grid = SearchSettings['grid'];

interface EvaluateOptions extends ReadingOptions {
  project?: string;
  vocabulary?: string;
  method?: string[];
  model?: string[];
  option?: MethodOptions;
  grid?: Grid;
  matching?: Matching;
  errors?: boolean;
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
    .description('score methods and models against the keywords or subjects that documents already have')
    .argument('<corpus>', 'a corpus of the project or, without --project, a file or folder')
    .option('--project <file>', 'the project that holds the corpus, and will keep the evaluation')
    .option(
      '--vocabulary <name>',
      'score subjects from this vocabulary, not keyphrases; without --project, a file',
    )
    .option('--method <id>', 'a method (repeatable; default: a few of the main ones)', collect)
    .option('--model <name>', 'a trained model (repeatable)', collect)
    .option('--option <name=value>', 'an option of the one method given (repeatable)', collectOption)
    .addOption(
      new Option(
        '--grid <name=values>',
        'try these values of a keyphrase method’s option, such as maxWords=2,3 (repeatable)',
      )
        .argParser(collectGrid)
        .conflicts(['model', 'errors']),
    )
    .addOption(
      new Option('--matching <kind>', 'how phrases match keywords (default: stemmed)').choices(
        matching.options,
      ),
    )
    .option('--errors', 'list the kinds of error in the keyphrases, instead of the scores')
    .option('--folds <n>', 'for cross-validating a method that needs training (default: 5)', parseNumber)
    .option('-k <n>', 'how many suggestions to score for each document (default: 10)', parseNumber)
    .option('--seed <n>', 'deals the folds another way (default: 1)', parseNumber)
    .addOption(
      new Option(
        '--against <corpus>',
        'instead, measure consistency with other records of the same documents',
      ).conflicts(['method', 'model', 'option', 'folds', 'k', 'seed', 'grid', 'matching', 'errors']),
    );
  addListingOptions(command).action(runEvaluate);
}

function collectGrid(written: string, earlier: Grid = {}): Grid {
  const equals = written.indexOf('=');
  const name = written.slice(0, equals).trim();
  const values = parseGridValues(written.slice(equals + 1));
  if (equals < 1 || values.length === 0)
    throw new InvalidArgumentError('Write NAME=VALUES, such as maxWords=2,3 or maxWords=1..4.');
  return { ...earlier, [name]: [...(Object.hasOwn(earlier, name) ? earlier[name] : []), ...values] };
}

function refuseIf(...problems: (string | false | undefined)[]): void {
  const message = problems.find((problem) => typeof problem === 'string');
  if (message) throw wrongCall(message);
}

function refuseWrongCall({
  project,
  vocabulary,
  method = [],
  model,
  option,
  grid,
  against,
}: EvaluateOptions): void {
  const both = Object.keys(option ?? {}).find((name) => Object.hasOwn(grid ?? {}, name));
  refuseIf(
    against !== undefined &&
      vocabulary === undefined &&
      '--against compares subjects, so give --vocabulary too.',
    model && project === undefined && '--model names a model of a project, so give --project too.',
    option && method.length !== 1 && '--option needs exactly one --method.',
    grid && method.length !== 1 && '--grid needs exactly one --method.',
    both !== undefined && `Give ${both} with --option or with --grid, not both.`,
  );
}

/** The methods that were named, or else the usual ones. Which exist depends on what is being evaluated. */
async function methodsFor(
  session: Session,
  options: EvaluateOptions,
  ofSubjects: boolean,
): Promise<string[]> {
  const { method, model, grid, matching, errors } = options;
  const ids: string[] = ofSubjects
    ? indexingMethodId.options
    : (await session.call('extraction.methods', {})).map(({ id }) => id);
  const unknown = method?.find((id) => !ids.includes(id));
  const [kind, otherwise] = ofSubjects
    ? ['subjects', '']
    : ['keyphrases', ' To evaluate subjects, give --vocabulary.'];
  refuseIf(
    unknown !== undefined &&
      `There is no method “${unknown}” for ${kind}. Choose from ${ids.join(', ')}.${otherwise}`,
    ofSubjects &&
      (grid ?? matching ?? errors) !== undefined &&
      '--grid, --matching and --errors are for keyphrases, not subjects.',
  );
  const usual = ofSubjects ? SUBJECT_METHODS_AT_FIRST : KEYPHRASE_METHODS_AT_FIRST;
  return method ?? (model ? [] : ids.filter((id) => usual.includes(id)));
}

function runEvaluate(given: string, options: EvaluateOptions): Promise<void> {
  refuseWrongCall(options);
  const { format, output } = options;
  return withSession({ ...options, create: false }, async (session) => {
    const result = await evaluate(session, given, options);
    if (!result) return;
    warn(result.warnings);
    for (const note of result.notes) say(`note: ${note}`);
    if (result.kind === 'search') say(Object.values(searchVerdict(result)).join(' '));
    const listsErrors = options.errors && result.kind === 'keyphrases';
    const table = listsErrors ? errorTable(result.contenders) : scoreTable(result);
    if (output !== undefined) {
      await session.call('table.export', { table, path: output });
      say(`Wrote the scores on ${counted(result.documents, 'document')} to ${output}.`);
    } else if (format !== 'table') process.stdout.write(tableAs(format, table));
    else process.stdout.write(listsErrors ? errorsText(result) : evaluationText(result));
  });
}

/** Null where a file gave no documents, which the import has then explained. */
async function evaluate(
  session: Session,
  given: string,
  options: EvaluateOptions,
): Promise<EvaluationResult | null> {
  const { project, against, grid, k, folds, seed, matching, where = [], search, filter } = options;
  const models = await Promise.all((options.model ?? []).map((name) => findModel(session, name)));
  const ofModels = models.at(0)?.vocabulary ?? null;
  const methods = await methodsFor(session, options, options.vocabulary !== undefined || ofModels !== null);
  const vocabulary =
    options.vocabulary === undefined
      ? ofModels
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
  if (against !== undefined && vocabulary !== null) {
    const source = { from: 'record' as const };
    return session.call('evaluations.consistency', {
      vocabulary,
      indexers: [
        { set, source },
        { set: { corpus: other }, source },
      ],
    });
  }
  const trial = { set, k, folds, seed };
  if (grid) {
    const fixed = Object.entries(options.option ?? {}).map(([name, value]) => [name, [value]]);
    return session.call('evaluations.search', {
      ...trial,
      matching,
      method: methods[0],
      grid: { ...Object.fromEntries(fixed), ...grid },
    });
  }
  const contenders = [
    ...methods.map((method) => ({ method, options: options.option })),
    ...models.map(({ id }) => ({ model: id })),
  ];
  return vocabulary === null
    ? session.call('evaluations.keyphrases', { ...trial, contenders, matching })
    : session.call('evaluations.accuracy', { ...trial, contenders, vocabulary });
}
