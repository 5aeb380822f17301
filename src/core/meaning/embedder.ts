import type { Progress } from '../progress';
import type { Vectors } from './vectors';

export interface EmbedOptions {
  /** False for texts that are not worth room in the project, such as a document's candidate phrases. */
  keep?: boolean;
}

/** Gives texts that mean the same nearly the same vector. A text's vector depends on no other text. */
export interface Embedder {
  /** The model's name. */
  readonly name: string;
  /** Differs whenever the vectors would, so whatever is learned from them can record it. */
  readonly fingerprint: string;
  readonly dimensions: number;
  /** One unit vector a text, in the order given. A blank text gets zeros, and so is like nothing. */
  embed(texts: readonly string[], progress?: Progress, options?: EmbedOptions): Promise<Vectors>;
}
