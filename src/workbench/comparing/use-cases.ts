import type { comparingInputs } from '../../contract/comparing';
import { study } from '../services';
import type { UseCases } from '../use-case';

export const COMPARING_USE_CASES: UseCases<keyof typeof comparingInputs> = {
  'fingerprints.make': (input, services, job) => study(services, 'makeFingerprints', input, job),
  'fingerprints.passages': (input, services, job) => study(services, 'fingerprintPassages', input, job),
  'fingerprints.highlights': (input, services, job) => study(services, 'fingerprintHighlights', input, job),
  'fingerprints.values': (input, { pool }, job) => pool.run('findValues', input, job),
  'runs.compare': (input, { pool }, job) => pool.run('compareRuns', input, job),
};
