import { planDecision } from './decide';
import { gapTerms, profileTerm, selectionTerms } from './selection-terms';
import { advise, listDecisions, readSeeds, readStandings } from './standings';
import { readWarrant } from './warrant';

export const GROWTH_TASKS = {
  pool: {},
  editor: { advise, listDecisions, planDecision, readSeeds, readStandings, readWarrant },
  resident: { gapTerms, profileTerm, selectionTerms },
};
