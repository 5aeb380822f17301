import { planDecision } from './decide';
import { gatherWarrant } from './gather';
import { planJudgement, planSureMappings, readLinks } from './judge';
import { conceptsAlike, readMeanings } from './meanings';
import { listMappings, proposeRelations } from './proposals';
import { gapTerms, profileTerm, selectionTerms } from './selection-terms';
import { advise, listDecisions, readSeeds, readStandings } from './standings';
import { listUnwarranted, readWarrant } from './warrant';

export const GROWTH_TASKS = {
  pool: { gatherWarrant, listMappings, planSureMappings, proposeRelations, readMeanings },
  editor: {
    advise,
    listDecisions,
    listUnwarranted,
    planDecision,
    planJudgement,
    readLinks,
    readSeeds,
    readStandings,
    readWarrant,
  },
  resident: { conceptsAlike, gapTerms, profileTerm, selectionTerms },
};
