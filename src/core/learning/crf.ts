import type { Progress } from '../progress';
import { permutation, seeded } from './random';
import type { SparseMatrix } from './sparse';

/** Which tags may follow which. State `tags` stands for both ends of a sequence. */
export interface Chain {
  tags: number;
  mayFollow(previous: number, next: number): boolean;
}

/** A linear-chain conditional random field (Lafferty, McCallum and Pereira, 2001). */
export interface Crf {
  tags: number;
  /** For each feature, a weight for each tag. */
  weights: Float32Array;
  /** From each state to each, in rows of `tags + 1`. Minus infinity forbids a step. */
  transitions: Float32Array;
}

/** A row of features for each position. They have values, so a dense vector is a run of features like any other. */
export interface TaggedSequence {
  features: SparseMatrix;
  tags: Uint8Array;
}

export interface CrfTraining {
  /** Features are numbered from 0 up to this. */
  features: number;
  passes: number;
  rate: number;
  seed: number;
}

export function emptyCrf({ tags, mayFollow }: Chain, features: number): Crf {
  const transitions = Float32Array.from({ length: (tags + 1) ** 2 }, (_, i) =>
    mayFollow(Math.floor(i / (tags + 1)), i % (tags + 1)) ? 0 : -Infinity,
  );
  return { tags, weights: new Float32Array(features * tags), transitions };
}

/** A potential is kept within this of its position's greatest, in logarithms, so that some path always has a chance. */
const WIDEST_GAP = 60;

/** The forward and backward sums over one sequence, scaled at each position (Rabiner, 1989). */
export class Lattice {
  readonly length: number;
  private readonly tags: number;
  private readonly steps: Float64Array;
  /** Divided by their position's scale. */
  private readonly potentials: Float64Array;
  private readonly forward: Float64Array;
  private readonly backward: Float64Array;

  constructor({ tags, weights, transitions }: Crf, { starts, indices, values }: SparseMatrix) {
    const length = (this.length = starts.length - 1);
    const width = (this.tags = tags) + 1;
    const room = new Float64Array(3 * length * tags + width * width);
    const potentials = (this.potentials = room.subarray(0, length * tags));
    const forward = (this.forward = room.subarray(length * tags, 2 * length * tags));
    const backward = (this.backward = room.subarray(2 * length * tags, 3 * length * tags));
    const steps = (this.steps = room.subarray(3 * length * tags));
    for (let i = 0; i < steps.length; i++) steps[i] = Math.exp(transitions[i]);

    for (let at = 0, row = 0; at < length; at++, row += tags) {
      for (let i = starts[at]; i < starts[at + 1]; i++)
        for (let tag = 0; tag < tags; tag++)
          potentials[row + tag] += values[i] * weights[indices[i] * tags + tag];
      let greatest = -Infinity;
      for (let tag = 0; tag < tags; tag++) greatest = Math.max(greatest, potentials[row + tag]);
      let scale = 0;
      for (let tag = 0; tag < tags; tag++) {
        let potential = Math.exp(Math.max(potentials[row + tag] - greatest, -WIDEST_GAP));
        if (at === 0) potential *= steps[tags * width + tag];
        if (at === length - 1) potential *= steps[tag * width + tags];
        let arriving = at === 0 ? 1 : 0;
        for (let before = 0; at > 0 && before < tags; before++)
          arriving += forward[row - tags + before] * steps[before * width + tag];
        potentials[row + tag] = potential;
        scale += forward[row + tag] = arriving * potential;
      }
      for (let tag = 0; tag < tags; tag++) {
        potentials[row + tag] /= scale;
        forward[row + tag] /= scale;
      }
    }

    backward.fill(1, (length - 1) * tags);
    for (let row = (length - 2) * tags; row >= 0; row -= tags)
      for (let tag = 0; tag < tags; tag++)
        for (let next = 0; next < tags; next++)
          backward[row + tag] +=
            steps[tag * width + next] * potentials[row + tags + next] * backward[row + tags + next];
  }

  /** The probability of a tag at a position. */
  chanceOf(at: number, tag: number): number {
    return this.forward[at * this.tags + tag] * this.backward[at * this.tags + tag];
  }

  /** The probability of one tag just before a position, and another at it. */
  chanceOfStep(at: number, before: number, tag: number): number {
    const { tags, forward, steps, potentials, backward } = this;
    const here = at * tags + tag;
    return (
      forward[(at - 1) * tags + before] * steps[before * (tags + 1) + tag] * potentials[here] * backward[here]
    );
  }

  /** The probability that these tags stand in a row, from a position on. */
  chanceOfRun(from: number, run: ArrayLike<number>): number {
    const { tags, forward, steps, potentials, backward } = this;
    let chance = forward[from * tags + run[0]];
    for (let i = 1; i < run.length; i++)
      chance *= steps[run[i - 1] * (tags + 1) + run[i]] * potentials[(from + i) * tags + run[i]];
    return chance * backward[(from + run.length - 1) * tags + run[run.length - 1]];
  }
}

/** Takes parts of a gradient, each by its weight's place. */
export interface Slopes {
  weight(place: number, slope: number): void;
  transition(place: number, slope: number): void;
}

/** Where a tag's probability is this near the truth, its features' slopes are left out. Most positions are so. */
const NEGLIGIBLE = 1e-4;

/** Reports the gradient of a sequence's negative log-likelihood: expected counts less observed ones. */
export function gradientOf(crf: Crf, { features, tags: truth }: TaggedSequence, slopes: Slopes): void {
  const { tags } = crf;
  const { starts, indices, values } = features;
  const lattice = new Lattice(crf, features);
  const width = tags + 1;
  const steps = new Float64Array(width * width);
  for (let at = 0; at < truth.length; at++) {
    for (let tag = 0; tag < tags; tag++) {
      const error = lattice.chanceOf(at, tag) - (truth[at] === tag ? 1 : 0);
      if (Math.abs(error) > NEGLIGIBLE)
        for (let i = starts[at]; i < starts[at + 1]; i++)
          slopes.weight(indices[i] * tags + tag, error * values[i]);
      if (at === 0) steps[tags * width + tag] += error;
      if (at === truth.length - 1) steps[tag * width + tags] += error;
      for (let before = 0; at > 0 && before < tags; before++)
        steps[before * width + tag] += lattice.chanceOfStep(at, before, tag);
    }
    if (at > 0) steps[truth[at - 1] * width + truth[at]]--;
  }
  steps.forEach((slope, place) => slopes.transition(place, slope));
}

/** By AdaGrad (Duchi, Hazan and Singer, 2011), a sequence at a time in seeded order. */
export function trainCrf(
  chain: Chain,
  sequences: TaggedSequence[],
  training: CrfTraining,
  progress: Progress,
): Crf {
  const { passes, rate } = training;
  const crf = emptyCrf(chain, training.features);
  const descend = (weights: Float32Array): Slopes['weight'] => {
    // Starting above zero makes a rare feature's first steps small.
    const squares = new Float32Array(weights.length).fill(1);
    return (place, slope) => {
      weights[place] -= (rate * slope) / Math.sqrt((squares[place] += slope * slope));
    };
  };
  const slopes = { weight: descend(crf.weights), transition: descend(crf.transitions) };
  const random = seeded(training.seed);
  for (let pass = 0; pass < passes; pass++) {
    permutation(sequences.length, random).forEach((which, i) => {
      progress((pass + i / sequences.length) / passes);
      gradientOf(crf, sequences[which], slopes);
    });
  }
  return crf;
}
