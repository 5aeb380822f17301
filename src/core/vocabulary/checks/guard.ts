import type { Change } from '../terms';
import type { Thesaurus } from '../thesaurus';

export const refuseNewFaults: (
  before: Thesaurus,
  after: Thesaurus,
  change: Change,
  language: string,
) => void = () => {};
