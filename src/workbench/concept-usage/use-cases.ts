import type { usageInputs } from '../../contract/concept-usage';
import type { UseCases } from '../use-case';
import { prepareUsage } from './prepare';

export const USAGE_USE_CASES: UseCases<keyof typeof usageInputs> = {
  'usage.documents': async (input, { pool }, job) => {
    await prepareUsage(pool, input.vocabulary, job);
    return pool.runEditor('listConceptDocuments', input, job);
  },
  'usage.lacking': async (input, { pool }, job) => {
    await prepareUsage(pool, input.vocabulary, job);
    return pool.runEditor('listLacking', input, job);
  },
  'usage.subjects': (input, { pool }, job) => pool.runEditor('readDocumentSubjects', input, job),
  'usage.propose': async (input, { analyses, pool }, job) => {
    await prepareUsage(pool, input.vocabulary, job);
    const toShare = await pool.runEditor('readToShare', input, job);
    if (toShare.documents.length === 0) return [];
    await analyses.bringUpToDate(job);
    return pool.run('proposeShares', toShare, job);
  },

  'exclusions.list': (input, { pool }, job) => pool.runEditor('listExclusions', input, job),
  'exclusions.covering': (input, { pool }, job) => pool.runEditor('exclusionsCovering', input, job),
  'exclusions.add': (input, { pool, graphs }, job) =>
    graphs.commit(() => pool.runEditor('planExclusion', { ...input, isAdded: true }, job)),
  'exclusions.remove': (input, { pool, graphs }, job) =>
    graphs.commit(() => pool.runEditor('planExclusion', { ...input, isAdded: false }, job)),
};
