import type { DocumentSet } from '../../../../contract/documents';

export type GrowSection = 'triage' | 'gaps' | 'lacking' | 'relations' | 'mappings' | 'warrant' | 'decisions';

/** Where a person is on the Grow tab. */
export interface Growing {
  section: GrowSection;
  /** A saved run. Null is the Keywords screen's current selection. */
  run: number | null;
  /** The documents for relations and warrant. Null is the Keywords screen's target. */
  set: DocumentSet | null;
  relations: 'broader' | 'synonyms' | 'related';
  /** The vocabulary to map to. Null is the first other one. */
  other: number | null;
}

export const FIRST_GROWING: Growing = {
  section: 'triage',
  run: null,
  set: null,
  relations: 'broader',
  other: null,
};
