import { acrossCorpora } from './across-corpora';
import { comparedDocuments } from './comparisons';
import { compareIndexers } from './consistency';
import { planSearch, scoreSearch, tryCells } from './grid-rounds';
import { planAccuracy } from './indexing-plan';
import { playRound, scoreIndexing } from './indexing-rounds';
import { planKeyphrases } from './keyphrase-plan';
import { playKeyphraseRound } from './keyphrase-rounds';
import { scoreKeyphrases } from './keyphrase-scoring';

export const EVALUATION_TASKS = {
  pool: {
    acrossCorpora,
    comparedDocuments,
    compareIndexers,
    planAccuracy,
    playRound,
    scoreIndexing,
    planKeyphrases,
    playKeyphraseRound,
    scoreKeyphrases,
    planSearch,
    tryCells,
    scoreSearch,
  },
};
