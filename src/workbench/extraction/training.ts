import { InputError } from '../../core/errors';
import type { Collection } from '../../core/keyphrases/collection';
import type { AnyMethod, KeyphraseExample, KeyphraseTraining } from '../../core/keyphrases/method';
import type { Progress } from '../../core/progress';
import { modelsFor, type Asker, type EmbedderRecord } from './pretrained';

export interface Trained extends KeyphraseTraining<unknown> {
  embedder?: EmbedderRecord;
}

/** With neural models, where the method can use them and they are installed for the examples' main language. */
export async function trainMethod(
  task: Asker,
  method: AnyMethod,
  given: Record<string, unknown>,
  { examples, collection }: { examples: KeyphraseExample[]; collection: Collection },
  progress: Progress,
): Promise<Trained> {
  const options = method.options.parse(given);
  const [[language]] = [...Map.groupBy(examples, ({ text }) => text.language)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const models = modelsFor(task, method, options, language);
  if (models && method.neural?.train) {
    const { name, fingerprint } = models.embedder;
    const training = await method.neural.train(examples, collection, options, models, progress);
    return { ...training, embedder: { name, fingerprint } };
  }
  if (!method.train) throw new InputError(`The method ${method.id} needs no training.`);
  return method.train(examples, collection, options, progress);
}
