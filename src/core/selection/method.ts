import { z } from 'zod';
import type { Progress } from '../progress';
import type { Domain } from './domain';
import type { Engine } from './engine';
import type { Scored } from './ranking';

export type MethodId = 'kl-mm' | 'mm' | 'kl-rf' | 'rf' | 'lo' | 'pr' | 'fl';

export const AKASH =
  'Akash, Huang, Chang, Li, Popa and Zhai (2022). Domain representative keywords selection: a probabilistic approach.';

export const listOptions = z.object({ k: z.int().min(0).default(20) });

export const mixtureOptions = listOptions.extend({
  lambda: z.number().gt(0).lt(1).default(0.99),
  solver: z.enum(['exact', 'em']).default('exact'),
});

/** What a method has to work with. */
export interface MethodRun {
  domain: Domain;
  k: number;
  /** Distinct terms that open the list. */
  pinned: number[];
  progress: Progress;
  /** θ, at the λ and by the solver that were asked for. */
  theta(): Float64Array;
  /** Mutual information between terms. The domain is indexed on first use. */
  engine(): Engine;
}

export interface SelectionMethod {
  id: MethodId;
  /** In plain words. */
  name: string;
  /** The name in the literature. */
  technicalName: string;
  summary: string;
  citation: string;
  options: typeof listOptions | typeof mixtureOptions;
  usesLambda: boolean;
  /** Set where the scores are gains in covering a distribution: that distribution. */
  covers?(run: MethodRun): Float64Array;
  run(run: MethodRun): Scored[];
}
