import { z } from 'zod';
import type { extractionInputs } from '../../contract/extraction';
import { learns } from '../../core/keyphrases/method';
import { ALL_METHODS } from '../../core/keyphrases/methods';
import type { UseCases } from '../use-case';
import { modelsLacking } from './pretrained';

export const EXTRACTION_USE_CASES: UseCases<keyof typeof extractionInputs> = {
  'extraction.methods': () =>
    ALL_METHODS.map((method) => {
      const { id, name, technicalName, summary, citation, options } = method;
      const needs = { needsTraining: learns(method), lacks: modelsLacking(method) };
      return { id, name, technicalName, summary, citation, ...needs, options: z.toJSONSchema(options) };
    }),
  'extraction.run': async (input, { analyses, pool }, job) => {
    await analyses.bringUpToDate(job);
    return pool.run('extractKeyphrases', input, job);
  },
};
