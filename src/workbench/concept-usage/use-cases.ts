import type { usageInputs } from '../../contract/concept-usage';
import type { UseCases } from '../use-case';

export const USAGE_USE_CASES: UseCases<keyof typeof usageInputs> = {
  'exclusions.list': (input, { pool }, job) => pool.runEditor('listExclusions', input, job),
  'exclusions.covering': (input, { pool }, job) => pool.runEditor('exclusionsCovering', input, job),
  'exclusions.add': (input, { pool, graphs }, job) =>
    graphs.commit(() => pool.runEditor('planExclusion', { ...input, isAdded: true }, job)),
  'exclusions.remove': (input, { pool, graphs }, job) =>
    graphs.commit(() => pool.runEditor('planExclusion', { ...input, isAdded: false }, job)),
};
