import type { Progress } from '../../progress';

export type Warn = (message: string) => void;

export function* tracked<Item>(items: Item[], progress: Progress): Generator<Item> {
  for (let i = 0; i < items.length; i++) {
    if (i % 256 === 0) progress(i / items.length);
    yield items[i];
  }
}

/** "1 label was" or "2 labels were". */
export const countOf = (count: number, one: string, many: string): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
