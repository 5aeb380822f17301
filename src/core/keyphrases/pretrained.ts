import type { Embedder } from '../meaning/embedder';
import type { Generator } from '../meaning/generator';
import type { Progress } from '../progress';
import type { Collection } from './collection';
import type { KeyphraseExample, KeyphraseTraining, Weighted } from './method';
import type { Text } from './phrases';

/** The neural models of one task. A weigher outlives them, so it must not keep them. */
export interface Pretrained {
  embedder: Embedder;
  /** Only for a method that `generates`. */
  generator?: Generator;
}

/** As a `Weigher`, for several texts at once, since a model is quicker at batches. */
export type NeuralWeigher = (texts: Text[], models: Pretrained, progress: Progress) => Promise<Weighted[][]>;

/** How a method works with neural models. What it learns with them is read by this weigher alone. */
export interface NeuralWay<Options, Learned> {
  /** `optional` falls back on the method's plain way where no model is installed, and `unused` always does. */
  embedding(options: Options): 'required' | 'optional' | 'unused';
  /** Whether it needs a generation model too. */
  generates?(options: Options): boolean;
  train?(
    examples: KeyphraseExample[],
    collection: Collection,
    options: Options,
    models: Pretrained,
    progress: Progress,
  ): Promise<KeyphraseTraining<Learned>>;
  weigher(collection: Collection, options: Options, learned: Learned, progress: Progress): NeuralWeigher;
}
