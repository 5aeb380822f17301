import { z } from 'zod';
import type { extractionInputs } from '../../contract/extraction';
import { EXTRACTION_METHODS } from '../../core/keyphrases/methods';
import type { UseCases } from '../use-case';

export const EXTRACTION_USE_CASES: UseCases<keyof typeof extractionInputs> = {
  'extraction.methods': () =>
    EXTRACTION_METHODS.map(({ id, name, technicalName, summary, citation, options, train }) => {
      const needsTraining = train !== undefined;
      return { id, name, technicalName, summary, citation, needsTraining, options: z.toJSONSchema(options) };
    }),
  'extraction.run': async (input, { analyses, pool }, job) => {
    await analyses.bringUpToDate(job);
    return pool.run('extractKeyphrases', input, job);
  },
};
