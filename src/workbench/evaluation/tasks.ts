import { comparedDocuments } from './comparisons';
import { compareIndexers } from './consistency';
import { planAccuracy } from './indexing-plan';
import { playRound, scoreIndexing } from './indexing-rounds';

export const EVALUATION_TASKS = {
  pool: { comparedDocuments, compareIndexers, planAccuracy, playRound, scoreIndexing },
};
