import { locate, readAlphabetical, readOverview, readTree, searchLabels, seek } from './browsing';
import { planEdits, previewEdits } from './editing';
import { readEntry, readHistory } from './history';
import { compareEdition, readNewVocabulary } from './importing';
import { readResource } from './read-resource';
import { planRealUris } from './real-uris';

export const VOCABULARY_TASKS = {
  pool: { readNewVocabulary },
  editor: {
    compareEdition,
    locate,
    planEdits,
    planRealUris,
    previewEdits,
    readAlphabetical,
    readEntry,
    readHistory,
    readOverview,
    readResource,
    readTree,
    searchLabels,
    seek,
  },
};
