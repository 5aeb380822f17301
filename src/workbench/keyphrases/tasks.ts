import { planCorrection, readyForCorrections } from './corrections';
import { listForKeyphrases, positionInSet } from './documents';
import { findKeyphrases, prepareKeyphrases, tryKeyphrases } from './find';
import { commonKeyphrases, exportKeyphrases, keyphraseResults } from './results';
import { keyphrasePart } from './run';
import { keyphraseTopics } from './topics';

/** The resident thread keeps the collection. A correction is planned where no long work can hold it up. */
export const KEYPHRASE_TASKS = {
  pool: {
    commonKeyphrases,
    exportKeyphrases,
    keyphraseResults,
    listForKeyphrases,
    positionInSet,
    tryKeyphrases,
  },
  resident: { findKeyphrases, keyphrasePart, keyphraseTopics, prepareKeyphrases },
  editor: { planCorrection, readyForCorrections },
};
