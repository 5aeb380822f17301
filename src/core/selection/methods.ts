import type { SelectionMethod } from './method';
import { facilityLocation } from './methods/fl';
import { klMixture } from './methods/kl-mm';
import { klFrequency } from './methods/kl-rf';
import { logOdds } from './methods/lo';
import { mixtureModel } from './methods/mm';
import { termPageRank } from './methods/pr';
import { relativeFrequency } from './methods/rf';

export type { SelectionMethod } from './method';

/** The default comes first. */
export const SELECTION_METHODS: SelectionMethod[] = [
  klMixture,
  mixtureModel,
  klFrequency,
  relativeFrequency,
  logOdds,
  termPageRank,
  facilityLocation,
];
