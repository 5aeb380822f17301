import { useState } from 'react';
import type { DocumentSet } from '../../../contract/documents';

/** What is chosen on the Compare screen. Any of it may name something that has since been deleted. */
export interface CompareChoices {
  tab: string;
  /** `current`, or `run` or `vocabulary` and an id. */
  basis: string;
  topConcepts: boolean;
  sets: DocumentSet[];
  order: 'weight' | 'first' | 'second';
  runs: number[];
}

export type Comparing = [choices: CompareChoices, change: (change: Partial<CompareChoices>) => void];

const AT_FIRST: CompareChoices = {
  tab: 'fingerprints',
  basis: 'current',
  topConcepts: false,
  sets: [],
  order: 'weight',
  runs: [],
};

export function useCompareChoices(): Comparing {
  const [choices, setChoices] = useState(AT_FIRST);
  return [choices, (change) => setChoices((old) => ({ ...old, ...change }))];
}
