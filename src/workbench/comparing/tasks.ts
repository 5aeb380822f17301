import { compareRuns } from './compare-runs';
import { fingerprintHighlights, fingerprintPassages } from './evidence';
import { findValues } from './find-values';
import { makeFingerprints } from './fingerprints';

export const COMPARING_TASKS = {
  pool: { compareRuns, findValues },
  resident: { fingerprintHighlights, fingerprintPassages, makeFingerprints },
};
