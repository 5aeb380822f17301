import { describe, expect, it } from 'vitest';
import { B, E, I, KEYPHRASE_CHAIN, O, S } from '../../../src/core/keyphrases/training/tags';
import { emptyCrf, gradientOf, Lattice, trainCrf, type Crf } from '../../../src/core/learning/crf';
import { seeded } from '../../../src/core/learning/random';
import { dotRow, toMatrix, type SparseMatrix } from '../../../src/core/learning/sparse';

const TAGS = 5;
const FEATURES = 4;

/** Each position has one of two sparse features, and a dense vector of two. */
function randomCase(length: number, seed: number) {
  const random = seeded(seed);
  const crf = emptyCrf(KEYPHRASE_CHAIN, FEATURES);
  for (const weights of [crf.weights, crf.transitions])
    weights.forEach((_, i) => (weights[i] += 2 * random() - 1));
  const rows = Array.from({ length }, () => ({
    indices: Int32Array.of(Number(random() < 0.5), 2, 3),
    values: Float32Array.of(1, random() - 0.5, random() - 0.5),
  }));
  return { crf, features: toMatrix(rows) };
}

/** Every path, with its probability by the definition. */
function allPaths({ weights, transitions }: Crf, features: SparseMatrix) {
  const length = features.starts.length - 1;
  const columns = Array.from({ length: TAGS }, (_, tag) => weights.filter((_, i) => i % TAGS === tag));
  const paths = Array.from({ length: TAGS ** length }, (_, n) => {
    const tags = [...n.toString(TAGS).padStart(length, '0')].map(Number);
    const states = [TAGS, ...tags, TAGS];
    let score = 0;
    tags.forEach((tag, at) => (score += dotRow(features, at, columns[tag])));
    states.slice(1).forEach((state, at) => (score += transitions[states[at] * (TAGS + 1) + state]));
    return { tags, mass: Math.exp(score) };
  });
  const total = paths.reduce((sum, { mass }) => sum + mass, 0);
  return (from: number, run: number[]) =>
    paths.reduce(
      (sum, { tags, mass }) => (run.every((tag, i) => tags[from + i] === tag) ? sum + mass / total : sum),
      0,
    );
}

describe('a conditional random field', () => {
  it.each([1, 2, 5])('gives the marginals of brute force over %i positions', (length) => {
    const { crf, features } = randomCase(length, length);
    const [lattice, chanceOf] = [new Lattice(crf, features), allPaths(crf, features)];
    for (let at = 0; at < length; at++) {
      for (let tag = 0; tag < TAGS; tag++)
        expect(lattice.chanceOf(at, tag)).toBeCloseTo(chanceOf(at, [tag]), 9);
      for (const run of [[S], [B, E], [O, S], [O, E], [B, I, E], [B, I, I, E]].filter(
        (one) => at + one.length <= length,
      ))
        expect(lattice.chanceOfRun(at, run)).toBeCloseTo(chanceOf(at, run), 9);
    }
    expect([lattice.chanceOf(0, E), lattice.chanceOf(length - 1, B)]).toEqual([0, 0]);
  });

  it('has the gradient that finite differences give', () => {
    const truth = [S, B, I, E];
    const { crf, features } = randomCase(truth.length, 7);
    const found = {
      weights: new Float64Array(crf.weights.length),
      transitions: new Float64Array(crf.transitions.length),
    };
    gradientOf(
      crf,
      { features, tags: Uint8Array.from(truth) },
      {
        weight: (place, slope) => (found.weights[place] += slope),
        transition: (place, slope) => (found.transitions[place] += slope),
      },
    );
    for (const part of ['weights', 'transitions'] as const) {
      crf[part].forEach((weight, place) => {
        const [above, below] = [0.01, -0.01, 0].map((step) => {
          crf[part][place] = weight + step;
          return -Math.log(allPaths(crf, features)(0, truth));
        });
        expect(found[part][place]).toBeCloseTo((above - below) / 0.02, 3);
      });
    }
  });

  it('stays finite over a long sequence with extreme weights', () => {
    const { crf, features } = randomCase(5000, 3);
    crf.weights.forEach((_, i) => (crf.weights[i] *= 1000));
    const lattice = new Lattice(crf, features);
    expect([O, S, B, I, E].reduce((sum, tag) => sum + lattice.chanceOf(2500, tag), 0)).toBeCloseTo(1, 6);
  });

  it('learns a tag that only its neighbour shows, and learns the same from the same seed', () => {
    // Feature 1 begins a phrase of two. The position after it looks like any other.
    const sequenceOf = (cues: number[]) => ({
      features: toMatrix(cues.map((cue) => ({ indices: Int32Array.of(cue), values: Float32Array.of(1) }))),
      tags: Uint8Array.from(cues, (cue, at) => (cue ? B : cues[at - 1] ? E : O)),
    });
    const sequences = [
      [1, 0, 0],
      [0, 1, 0, 0],
      [0, 0, 0, 0],
      [0, 1, 0],
    ].map(sequenceOf);
    const train = () =>
      trainCrf(KEYPHRASE_CHAIN, sequences, { features: 2, passes: 50, rate: 0.5, seed: 1 }, () => {});
    expect(
      new Lattice(train(), sequenceOf([0, 0, 0, 1, 0, 0]).features).chanceOfRun(2, [O, B, E, O]),
    ).toBeGreaterThan(0.9);
    expect(train()).toEqual(train());
  });
});
