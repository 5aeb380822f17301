import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { predictBaggedTrees, trainBaggedTrees } from '../../../src/core/learning/bagged-trees';
import { discretise, intervalOf } from '../../../src/core/learning/discretise';
import { predictNaiveBayes, trainNaiveBayes } from '../../../src/core/learning/naive-bayes';
import { seeded } from '../../../src/core/learning/random';
import { Samples } from '../../../src/core/learning/samples';

type Row = [features: number[], isYes: boolean];

function samplesOf(rows: Row[], width = rows[0][0].length) {
  const samples = new Samples(width);
  for (const row of rows) samples.add(...row);
  return samples;
}

/** The answers at the values 0, 1, 2 and so on. */
const inLine = (answers: string) => samplesOf([...answers].map((answer, i) => [[i], answer === 'y']));

function drawn(count: number, isYes: (features: number[], chance: number) => boolean, seed = 1): Row[] {
  const random = seeded(seed);
  return Array.from({ length: count }, () => {
    const features = [random(), random(), random()];
    return [features, isYes(features, random())];
  });
}

const anyRows = fc.array(
  fc.tuple(fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 2, maxLength: 2 }), fc.boolean()),
  { maxLength: 80 },
);
const SEEDED = { seed: 5, numRuns: 60 };

describe('discretising by MDL', () => {
  it('cuts halfway between two classes', () => {
    expect(discretise(inLine('nnnnyyyy'))).toEqual([[3.5]]);
  });

  it('goes on cutting in both halves', () => {
    expect(discretise(inLine(['n', 'y', 'n', 'y'].map((a) => a.repeat(30)).join('')))).toEqual([
      [29.5, 59.5, 89.5],
    ]);
  });

  it('cuts only where that saves more than it costs', () => {
    // One yes after five noes saves 3.90 bits for log2(5) + log2(7) - 2 × 0.650 = 3.83.
    expect(discretise(inLine('nnnnny'))).toEqual([[4.5]]);
    // After six, it saves 4.14 for log2(6) + log2(7) - 2 × 0.592 = 4.21.
    expect(discretise(inLine('nnnnnny'))).toEqual([[]]);
  });

  it('leaves noise, one class and one value whole', () => {
    expect(discretise(samplesOf(drawn(2000, (_, chance) => chance < 0.3)))).toEqual([[], [], []]);
    expect(discretise(inLine('yyyyyyyy'))).toEqual([[]]);
    expect(discretise(samplesOf([...'nnnnyyyy'].map((answer) => [[1], answer === 'y'])))).toEqual([[]]);
  });

  it('puts a value where its sample went, though that was kept in single precision', () => {
    const [low, high] = [1, 1 + 2 ** -23];
    const [cuts] = discretise(samplesOf([...'nnnnyyyy'].map((a) => [[a === 'y' ? high : low], a === 'y'])));
    expect([low, 1 + 2 ** -24 + 2 ** -40, high].map((value) => intervalOf(cuts, value))).toEqual([0, 1, 1]);
  });

  it('does not depend on the order of the rows', () => {
    fc.assert(
      fc.property(anyRows, (any) => {
        const rows = any.map(([features, flip], i): Row => [
          features,
          features[0] > 0 !== (flip && i % 5 === 0),
        ]);
        expect(discretise(samplesOf(rows.toReversed(), 2))).toEqual(discretise(samplesOf(rows, 2)));
      }),
      SEEDED,
    );
  });
});

describe('naive Bayes', () => {
  it('gives Pyes / (Pyes + Pno)', () => {
    const rows = Array.from({ length: 40 }, (_, i): Row => [[Number(i < 10), Number(i < 12)], i < 10]);
    const yes = (11 / 42) * (1 / 12) * (11 / 12);
    const no = (31 / 42) * (31 / 32) * (3 / 32);
    expect(predictNaiveBayes(trainNaiveBayes(samplesOf(rows)), [0, 1])).toBeCloseTo(yes / (yes + no), 12);
  });

  it('finds the true rates where one feature sets them', () => {
    const model = trainNaiveBayes(samplesOf(drawn(5000, ([x], chance) => chance < (x > 0.5 ? 0.8 : 0.1))));
    expect(predictNaiveBayes(model, [0.9, 0.5, 0.5])).toBeCloseTo(0.8, 1);
    expect(predictNaiveBayes(model, [0.1, 0.5, 0.5])).toBeCloseTo(0.1, 1);
  });
});

describe('bagged trees', () => {
  const train = (rows: Row[], seed = 1, width = 3) =>
    trainBaggedTrees(
      samplesOf(rows, width),
      { trees: 10, bagSize: rows.length, leafSize: 2, seed },
      () => {},
    );

  it('learn a rule in which features depend on each other', () => {
    const rule = ([x, y]: number[]) => (x > 0.3 ? y > 0.7 : y < 0.6);
    const trees = train(drawn(2000, rule));
    const wrong = drawn(500, rule, 2).filter(
      ([row, isYes]) => predictBaggedTrees(trees, row) > 0.5 !== isYes,
    );
    expect(wrong.length).toBeLessThan(10);
  });

  it('are the same for one seed, and differ for another', () => {
    const rows = drawn(300, ([x], chance) => chance < x);
    expect(train(rows, 1)).toEqual(train(rows, 1));
    expect(train(rows, 1)).not.toEqual(train(rows, 2));
  });

  it('give a probability from any rows, even none, as naive Bayes does', () => {
    fc.assert(
      fc.property(anyRows, (rows) => {
        const bayes = trainNaiveBayes(samplesOf(rows, 2));
        for (const p of [predictBaggedTrees(train(rows, 1, 2), [0, 9]), predictNaiveBayes(bayes, [0, 9])])
          expect(p >= 0 && p <= 1).toBe(true);
      }),
      { ...SEEDED, examples: [[[]]] },
    );
  });
});
