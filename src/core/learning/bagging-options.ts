import { z } from 'zod';
import type { Bagging } from './bagged-trees';

/** A tenth of a small training set would hold hardly any right candidate. */
const SMALLEST_BAG = 2_000;

/** Maui's, with a vocabulary or without. */
export const baggingOptions = z.object({
  trees: z.int().min(1).max(500).default(50).meta({ title: 'Number of trees' }),
  bagPercent: z
    .int()
    .min(1)
    .max(100)
    .default(10)
    .meta({ title: 'Percentage of the candidates for each tree' }),
});
export type BaggingOptions = z.infer<typeof baggingOptions>;

export function baggingFor(rows: number, { trees, bagPercent }: BaggingOptions): Bagging {
  const share = Math.ceil((rows * bagPercent) / 100);
  return { trees, bagSize: Math.max(share, Math.min(rows, SMALLEST_BAG)), leafSize: 2, seed: 1 };
}
