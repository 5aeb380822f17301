import { readDocument } from '../corpora/browse';
import { countConfident, planBulk } from './bulk';
import { planRulings, planProposal } from './decide';
import { findOptions } from './options';
import { openBatch, planBatch } from './plan-batch';
import { suggestPart } from './run-batch';
import { readSheet } from './sheet';

/** What a key press waits for is on the editor thread, which no training or run can hold up. */
export const REVIEW_TASKS = {
  pool: { countConfident, planBatch, planBulk, suggestPart },
  editor: { findOptions, openBatch, planRulings, planProposal, readDocument, readSheet },
};
