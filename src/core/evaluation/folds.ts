import { permutation, seeded } from '../learning/random';

export interface Fold<Item> {
  testing: Item[];
  /** Shuffled, so that its first items are a random sample for a learning curve. */
  training: Item[];
}

/** Every item that may be tested is tested in one fold, and trained on in the others. The rest are always trained on. */
export function dealFolds<Item>(
  items: readonly Item[],
  mayBeTested: (item: Item) => boolean,
  count: number,
  seed: number,
): Fold<Item>[] {
  const shuffled = permutation(items.length, seeded(seed)).map((i) => items[i]);
  const tested = shuffled.filter(mayBeTested);
  return Array.from({ length: Math.min(count, tested.length) }, (_, fold) => {
    const testing = new Set(tested.filter((_, i) => i % count === fold));
    return { testing: [...testing], training: shuffled.filter((item) => !testing.has(item)) };
  });
}
