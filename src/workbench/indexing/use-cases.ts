import { z } from 'zod';
import type { indexingInputs } from '../../contract/indexing';
import { INDEXING_METHODS } from '../../core/indexing/methods';
import type { UseCases } from '../use-case';

export const INDEXING_USE_CASES: UseCases<keyof typeof indexingInputs> = {
  'indexing.methods': () =>
    INDEXING_METHODS.map(({ id, name, technicalName, summary, citation, options, train }) => {
      const needsTraining = train !== undefined;
      return { id, name, technicalName, summary, citation, needsTraining, options: z.toJSONSchema(options) };
    }),
  'indexing.suggest': async (input, { analyses, pool }, job) => {
    await analyses.bringUpToDate(job);
    return pool.run('suggestSubjects', input, job);
  },
  'indexing.try': (input, { pool }, job) => pool.run('suggestForText', input, job),
};
