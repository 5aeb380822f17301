import { encode } from 'cbor2';
import type { ModelDescription } from '../../contract/models';
import { InputError } from '../../core/errors';
import { bestPhrases } from '../../core/keyphrases/best-phrases';
import type { Collection } from '../../core/keyphrases/collection';
import { learns, type KeyphraseExample, type Weighted } from '../../core/keyphrases/method';
import { anyMethod } from '../../core/keyphrases/methods';
import { partsOf, type Progress } from '../../core/progress';
import { readExamples } from '../extraction/examples';
import { trainMethod, type Trained } from '../extraction/training';
import { openWeigher, weighEach } from '../extraction/weighers';
import { optionsFor } from '../indexing/method-options';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { holdOut, scoreRankings } from './held-out';
import { asPercentage, readKeywords } from './keywords';
import { corporaOf, sizeWarnings, type NewModel } from './new-model';

const K = 10;
/** With less of the keywords in the text, the score is bound to disappoint. */
const ENOUGH_IN_TEXT = 1 / 3;

export async function trainKeyphraseModel(
  input: Parsed<'models.train'>,
  task: TaskContext,
): Promise<NewModel> {
  const { name, sets } = input;
  const trainedAt = new Date().toISOString();
  const method = anyMethod(input.method);
  if (!learns(method)) throw new InputError(`The method ${method.id} needs no training.`);
  const options = optionsFor(method, input.options);

  const { briefs, usable, shareInText, problem } = await readKeywords(task, sets);
  if (problem !== null) throw new InputError(problem);
  const { collection, examples } = await readExamples(task.project, briefs, task.stage('Reading the texts'));
  const train = (some: KeyphraseExample[], progress: Progress): Promise<Trained> =>
    trainMethod(task, method, options, { examples: some, collection }, progress);
  const { learned, heldOut, embedder } = await train(examples, task.stage('Training'));

  const bySplit = async (): Promise<[KeyphraseExample, Weighted[]][]> => {
    const [training, testing] = partsOf(task.stage('Testing the model'), [1, 1]);
    const { held, rest } = holdOut(examples);
    const model = { name, ...(await train(rest, training)) };
    return weighEach(
      openWeigher({ method, options, model }, collection, () => testing(0)),
      held,
      ({ text }) => text,
      (weights, _, example) => [example, weights],
      task,
      testing,
    );
  };

  const corpora = corporaOf(task.project, sets);
  const documents = examples.map(({ brief, gold }) => {
    return { corpus: corpora.get(brief.number) ?? '', id: brief.id, gold: [...gold.values()], rejected: [] };
  });
  const warnings = sizeWarnings(briefs.length, usable.length, usable.length, 'keywords');
  if (shareInText < ENOUGH_IN_TEXT)
    warnings.push(
      `Only about ${asPercentage(shareInText)} of the keywords are in their documents’ text. The model cannot find the others.`,
    );
  return {
    name,
    vocabulary: null,
    description: {
      method: method.id,
      version: method.version,
      options,
      trainedAt,
      sets,
      documents: examples.length,
      heldOut: scoreWeights([...(heldOut ?? (await bySplit()))], collection),
      revision: null,
      isImported: false,
      ...(embedder && { embedder }),
    },
    training: { documents, unresolved: [], concepts: [] },
    learned: encode(learned),
    warnings,
  };
}

const scoreWeights = (
  weighed: [KeyphraseExample, Weighted[]][],
  { lexicon }: Collection,
): ModelDescription['heldOut'] =>
  scoreRankings(
    weighed.map(([{ text, gold }, weights]) => ({
      ranked: bestPhrases(text, weights, K, lexicon).map(({ phrase }) => String(phrase.key)),
      gold: new Set([...gold.keys()].map(String)),
    })),
    K,
  );
