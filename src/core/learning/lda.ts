import type { Progress } from '../progress';
import type { Random } from './random';
import type { SparseMatrix, SparseVector } from './sparse';

export interface LdaSettings {
  topics: number;
  /** The prior count of each topic in a document. */
  alpha: number;
  /** The prior count of each word in a topic. */
  beta: number;
  sweeps: number;
}

const INFERENCE_SWEEPS = 12;

/** Latent Dirichlet allocation, learned by collapsed variational Bayes of order zero (Asuncion et al. 2009). */
export class Lda {
  readonly topics: number;
  /** p(word | topic), at `word * topics + topic`. */
  readonly chances: Float32Array;
  private readonly alpha: number;

  /** Each row has a document's count of each word. */
  constructor(rows: SparseMatrix, words: number, settings: LdaSettings, random: Random, progress: Progress) {
    const { topics, alpha, beta, sweeps } = settings;
    const { starts, indices, values } = rows;
    /** For each word of each document, its chance of coming from each topic. */
    const beliefs = new Float32Array(indices.length * topics);
    const inWord = new Float64Array(words * topics);
    const inDocument = new Float64Array(starts.length * topics);
    const inAll = new Float64Array(topics);
    const fresh = new Float64Array(topics);

    // The first pass only deals out random beliefs.
    for (let sweep = 0; sweep <= sweeps; sweep++) {
      for (let row = 0; row + 1 < starts.length; row++) {
        progress((sweep + row / starts.length) / (sweeps + 1));
        const document = row * topics;
        for (let i = starts[row]; i < starts[row + 1]; i++) {
          const word = indices[i] * topics;
          const entry = i * topics;
          let total = 0;
          if (sweep === 0) for (let t = 0; t < topics; t++) total += fresh[t] = 0.01 + random();
          else {
            for (let t = 0; t < topics; t++) {
              const own = beliefs[entry + t];
              total += fresh[t] =
                ((inWord[word + t] - own + beta) * (inDocument[document + t] - own + alpha)) /
                (inAll[t] - own + words * beta);
            }
          }
          const count = values[i];
          const perTotal = 1 / total;
          for (let t = 0; t < topics; t++) {
            const belief = Math.fround(fresh[t] * perTotal);
            const change = count * (belief - beliefs[entry + t]);
            beliefs[entry + t] = belief;
            inWord[word + t] += change;
            inDocument[document + t] += change;
            inAll[t] += change;
          }
        }
      }
    }
    this.topics = topics;
    this.alpha = alpha;
    this.chances = new Float32Array(inWord.length);
    for (let i = 0; i < inWord.length; i++)
      this.chances[i] = (inWord[i] + beta) / (inAll[i % topics] + words * beta);
  }

  /** p(topic | document), for any document's counts. */
  mixOf({ indices, values }: SparseVector): Float64Array {
    const { topics, chances, alpha } = this;
    const mix = new Float64Array(topics).fill(1 / topics);
    const counts = new Float64Array(topics);
    const length = values.reduce((sum, count) => sum + count, topics * alpha);
    for (let sweep = 0; sweep < INFERENCE_SWEEPS; sweep++) {
      counts.fill(0);
      for (let i = 0; i < indices.length; i++) {
        const share = values[i] / this.chanceIn(mix, indices[i]);
        for (let t = 0, word = indices[i] * topics; t < topics; t++) counts[t] += share * chances[word + t];
      }
      for (let t = 0; t < topics; t++) mix[t] = (counts[t] * mix[t] + alpha) / length;
    }
    return mix;
  }

  /** p(word | document), for a document with this mix of topics. */
  chanceIn(mix: Float64Array, word: number): number {
    const { topics, chances } = this;
    let chance = 0;
    for (let t = 0; t < topics; t++) chance += mix[t] * chances[word * topics + t];
    return chance;
  }

  /** p(word | topic), for each topic. */
  chancesOf(word: number): Float32Array {
    return this.chances.subarray(word * this.topics, (word + 1) * this.topics);
  }
}
