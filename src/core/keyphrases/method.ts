import type { z } from 'zod';
import type { Progress } from '../progress';
import type { Collection } from './collection';
import type { Phrase, PhraseKey, Text } from './phrases';
import type { NeuralWay } from './pretrained';

export interface Weighted {
  phrase: Phrase;
  /** Higher is better. */
  score: number;
  /** The wording of an absent phrase: one with no occurrences. */
  term?: string;
}

/** Gives each phrase once, in any order. A text's weights do not depend on the texts before it. */
export type Weigher = (text: Text) => Weighted[];

/** A document with the keyphrases that people gave it. */
export interface KeyphraseExample {
  text: Text;
  /** Each phrase as it was written, whether or not the text has it. */
  gold: Map<PhraseKey, string>;
}

export interface KeyphraseTraining<Learned> {
  /** Objects, arrays, strings, numbers and typed arrays. It names words by text or key, so it serves in any project. */
  learned: Learned;
  /** For the examples or a sample of them, the weights found without sight of their gold, where training finds those anyway. */
  heldOut?: Map<KeyphraseExample, Weighted[]>;
}

export interface ExtractionMethod<
  Options extends { maxWords: number } = { maxWords: number },
  Learned = unknown,
> {
  id: string;
  /** In plain words. */
  name: string;
  /** The name in the literature. */
  technicalName: string;
  summary: string;
  citation: string;
  /** An object whose fields all have defaults, and a `title` in their metadata. */
  options: z.ZodType<Options>;
  /** Raise this when `learned` changes its layout or meaning. */
  version: number;
  /** Whether its weights depend on the other documents, so that a small collection deserves a note. */
  usesCollection: boolean;
  /** Absent where the method needs no examples. The collection is that of the examples. */
  train?(
    examples: KeyphraseExample[],
    collection: Collection,
    options: Options,
    progress: Progress,
  ): KeyphraseTraining<Learned>;
  /** Work on the whole collection is done here, once. `learned` is null where there is no training. */
  weigher(collection: Collection, options: Options, learned: Learned, progress: Progress): Weigher;
  /** Where it can also use neural models. A method that learns has `train` in both ways. */
  neural?: NeuralWay<Options, Learned>;
}

/** A method that cannot work without neural models. */
export interface NeuralMethod<
  Options extends { maxWords: number } = { maxWords: number },
  Learned = unknown,
> extends Omit<ExtractionMethod<Options, Learned>, 'train' | 'weigher'> {
  train?: never;
  weigher?: never;
  neural: NeuralWay<Options, Learned>;
}

export type AnyMethod = ExtractionMethod | NeuralMethod;

export const learns = (method: AnyMethod): boolean => (method.train ?? method.neural?.train) !== undefined;
