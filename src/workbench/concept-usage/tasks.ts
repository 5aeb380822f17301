import { exclusionsCovering, listExclusions, planExclusion } from './excluding';
import { listConceptDocuments, listLacking, readDocumentSubjects } from './listing';
import { proposeShares, readToShare } from './proposing';
import { indexRecords } from './record-index';

export const USAGE_TASKS = {
  pool: { proposeShares },
  editor: {
    exclusionsCovering,
    indexRecords,
    listConceptDocuments,
    listExclusions,
    listLacking,
    planExclusion,
    readDocumentSubjects,
    readToShare,
  },
};
