import { encode } from 'cbor2';
import { ENOUGH_DOCUMENTS, type ModelDescription, type TrainingSet } from '../../contract/models';
import { InputError } from '../../core/errors';
import { indexingMethod } from '../../core/indexing/methods';
import { documentsOf } from '../corpora/document-sets';
import { withText } from '../indexing/examples';
import { languageMismatch } from '../indexing/language-mismatch';
import { optionsFor } from '../indexing/method-options';
import { settingFor } from '../indexing/setting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { counted, formatNumber } from '../wording';
import { describeUnresolved, readGold, type Gold } from './gold';
import { scoreBySplit, scoreHeldOut } from './held-out';
import { printsOf, type StoredTraining } from './vocabulary-changes';

/** A model that is ready to be stored. */
export interface NewModel {
  name: string;
  vocabulary: number;
  description: ModelDescription;
  training: StoredTraining;
  learned: Uint8Array;
  warnings: string[];
}

export function trainModel(input: Parsed<'models.train'>, task: TaskContext): NewModel {
  const { name, vocabulary, sets } = input;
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

  const examples = withText(task.project, gold.usable);
  const setting = settingFor(task, vocabulary);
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
    },
    training: { ...trainingSetOf(task, input, gold), concepts: printsOf(catalogueOf(task, open)) },
    learned: encode(learned),
    warnings: [...(mismatch ? [mismatch.message] : []), ...warningsOf(gold)],
  };
}

function trainingSetOf({ project }: TaskContext, { sets }: Parsed<'models.train'>, gold: Gold): TrainingSet {
  const corpora = new Map(sets.flatMap((set) => documentsOf(project, set).map((one) => [one, set.corpus])));
  const documents = gold.usable.map(({ brief, gold, rejected }) => {
    return { corpus: corpora.get(brief.number) ?? '', id: brief.id, gold, rejected };
  });
  return { documents, unresolved: gold.unresolved };
}

function warningsOf({ briefs, usable, given, unresolved }: Gold): string[] {
  const warnings = describeUnresolved(unresolved);
  const unused = briefs.length - usable.length;
  if (unused > 0)
    warnings.push(
      `Left out ${formatNumber(unused)} of ${counted(briefs.length, 'document')}, for having no usable subject.`,
    );
  if (given < ENOUGH_DOCUMENTS)
    warnings.push(
      `With only ${given} indexed documents, the model and its score are rough. Retrain it when you have ${ENOUGH_DOCUMENTS} or more.`,
    );
  return warnings;
}
