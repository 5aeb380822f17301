import type { Command } from 'commander';
import type { Condition } from '../contract/documents';
import { counted } from '../workbench/wording';
import { collectOption, requireMethod, type MethodOptions } from './indexing-options';
import { addDocumentOptions, collectCondition, type ReadingOptions } from './options';
import { withSavedFilter } from './saved-filter';
import { withSession } from './session';
import { say } from './terminal';
import { findVocabulary, warn } from './vocabulary/source';

interface TrainOptions extends ReadingOptions {
  project: string;
  model: string;
  vocabulary?: string;
  method: string;
  option?: MethodOptions;
  where?: Condition[];
  search?: string;
  filter?: string;
}

export function addTrainCommand(program: Command): void {
  const command = program
    .command('train')
    .description(
      'learn keyphrases from documents’ keywords or, with --vocabulary, subjects from their subjects',
    )
    .argument('<corpus>', 'a corpus of the project')
    .requiredOption('--project <file>', 'the project that holds the corpus, and will hold the model')
    .requiredOption('--model <name>', 'what to call the model; one with that name is replaced')
    .option('--vocabulary <name>', 'the vocabulary that the subjects come from')
    .option(
      '--method <id>',
      'how to learn: ranker, kea or maui; classifier for subjects; relevance or tagger for keyphrases',
      'ranker',
    )
    .option('--option <name=value>', 'one of the method’s options (repeatable)', collectOption)
    .option('--where <field=value>', 'only these documents (repeatable)', collectCondition)
    .option('--search <words>', 'only those whose title or text has these words')
    .option('--filter <name>', 'only those that meet a saved filter');
  addDocumentOptions(command).action(runTrain);
}

function runTrain(corpus: string, options: TrainOptions): Promise<void> {
  const { vocabulary, where = [], search, filter } = options;
  return withSession({ ...options, create: false }, async (session) => {
    const methods: { id: string; needsTraining: boolean }[] = await session.call(
      vocabulary === undefined ? 'extraction.methods' : 'indexing.methods',
      {},
    );
    requireMethod(
      methods.filter(({ needsTraining }) => needsTraining),
      options.method,
    );
    const { model, warnings } = await session.call('models.train', {
      name: options.model,
      vocabulary: vocabulary === undefined ? null : (await findVocabulary(session, vocabulary)).id,
      sets: [await withSavedFilter(session, corpus, { corpus, where, search }, filter)],
      method: options.method,
      options: options.option,
    });
    warn(warnings);
    say(`Trained “${model.name}” on ${counted(model.documents, 'document')}.`);
    if (model.heldOut) {
      const { k, f1, documents } = model.heldOut;
      say(`F1@${k} on ${counted(documents, 'held-out document')}: ${f1.toFixed(3)}`);
    }
  });
}
