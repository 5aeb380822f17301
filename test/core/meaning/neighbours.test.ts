import { expect, test } from 'vitest';
import { seeded } from '../../../src/core/learning/random';
import { neighboursAmong } from '../../../src/core/meaning/neighbours';
import { newVectors, normalise, vectorAt } from '../../../src/core/meaning/vectors';

const BOUNDED = { exactPairs: 0, groupSize: 64, rounds: 8 };

/** Each odd vector is a slightly altered copy of the one before. */
function twins(count: number) {
  const random = seeded(7);
  const vectors = newVectors(count, 32);
  for (let i = 0; i < count; i++) {
    const vector = vectorAt(vectors, i).map(() => random() - 0.5);
    const near = i % 2 ? vectorAt(vectors, i - 1).map((value, d) => value + 0.2 * vector[d]) : vector;
    vectors.values.set(normalise(near), i * 32);
  }
  return vectors;
}

test('few vectors are all compared, and many are parted into groups that keep close pairs together', () => {
  const vectors = twins(1000);
  const found = (effort?: typeof BOUNDED) => neighboursAmong(vectors, vectors, 3, () => {}, effort);
  const paired = (effort?: typeof BOUNDED) =>
    found(effort).filter(([self, twin], i) => self.index === i && twin.index === (i ^ 1)).length;
  expect(paired()).toBe(1000);
  expect(paired(BOUNDED)).toBeGreaterThan(980);
  expect(paired({ ...BOUNDED, rounds: 1 })).toBeLessThan(900);
  expect(found(BOUNDED)).toEqual(found(BOUNDED));
});

test('vectors that are all the same are still parted', () => {
  const same = newVectors(500, 16);
  same.values.fill(0.25);
  expect(neighboursAmong(same, same, 2, () => {}, BOUNDED).every((found) => found.length === 2)).toBe(true);
});
