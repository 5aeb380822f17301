import { encode } from 'cbor2';
import type { TrainingSet } from '../../contract/models';
import { InputError } from '../../core/errors';
import { indexingMethod } from '../../core/indexing/methods';
import { languageMismatch } from '../indexing/language-mismatch';
import { optionsFor } from '../indexing/method-options';
import { settingFor } from '../indexing/setting';
import { comparersFor, readForTraining } from '../indexing/training';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { describeUnresolved, readGold, type Gold } from './gold';
import { scoreBySplit, scoreHeldOut } from './held-out';
import { corporaOf, sizeWarnings, type NewModel } from './new-model';
import { trainKeyphraseModel } from './train-keyphrases';
import { printsOf } from './vocabulary-changes';

export async function trainModel(input: Parsed<'models.train'>, task: TaskContext): Promise<NewModel> {
  const { name, vocabulary, sets } = input;
  if (vocabulary === null) return trainKeyphraseModel(input, task);
  const trainedAt = new Date().toISOString();
  const method = indexingMethod(input.method);
  const { train } = method;
  if (!train) throw new InputError(`${method.name} needs no training.`);
  const options = optionsFor(method, input.options);

  const gold = readGold(task, vocabulary, sets);
  if (gold.problem !== null) throw new InputError(gold.problem);
  const mismatch = languageMismatch(
    task,
    vocabulary,
    gold.usable.map(({ brief }) => brief),
  );
  if (mismatch?.isTotal && method.id !== 'classifier')
    throw new InputError(`${mismatch.message} Only the classifier can learn without labels.`);

  const setting = settingFor(task, vocabulary);
  const { examples, embedder } = await readForTraining(
    task,
    setting,
    comparersFor(task, options, gold.usable),
    gold.usable,
    task.stage('Reading the documents for meaning'),
  );
  const { learned, heldOut } = train(examples, setting, options, task.stage('Training'));
  const score = heldOut
    ? scoreHeldOut(heldOut)
    : scoreBySplit(examples, (rest) =>
        method.suggester(train(rest, setting, options, task.stage('Testing the model')).learned, setting),
      );

  const open = openVocabulary(task, vocabulary);
  return {
    name,
    vocabulary,
    description: {
      method: method.id,
      version: method.version,
      options,
      trainedAt,
      sets,
      documents: examples.length,
      heldOut: score,
      revision: open.revision,
      isImported: false,
      ...(embedder && { embedder }),
    },
    training: { ...trainingSetOf(task, input, gold), concepts: printsOf(catalogueOf(task, open)) },
    learned: encode(learned),
    warnings: [...(mismatch ? [mismatch.message] : []), ...warningsOf(gold)],
  };
}

function trainingSetOf({ project }: TaskContext, { sets }: Parsed<'models.train'>, gold: Gold): TrainingSet {
  const corpora = corporaOf(project, sets);
  const documents = gold.usable.map(({ brief, gold, rejected }) => {
    return { corpus: corpora.get(brief.number) ?? '', id: brief.id, gold, rejected };
  });
  return { documents, unresolved: gold.unresolved };
}

const warningsOf = ({ briefs, usable, given, unresolved }: Gold): string[] => [
  ...describeUnresolved(unresolved),
  ...sizeWarnings(briefs.length, usable.length, given, 'usable subject'),
];
