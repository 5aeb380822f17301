import { InputError } from '../../../core/errors';
import { LIMITS, tooDeep } from '../../../core/limits';
import { orderFor } from '../../../core/vocabulary/ordering';
import type { Term } from '../../../core/vocabulary/terms';
import type { Thesaurus } from '../../../core/vocabulary/thesaurus';
import { walkHierarchy, type Visit } from '../../../core/vocabulary/walk-hierarchy';

/** The hierarchy, for a format that shows a concept's level by its place on the line. */
export function indentedVisits(thesaurus: Thesaurus, names: Map<Term, string>, language: string): Visit[] {
  const visits = [...walkHierarchy(thesaurus, names, orderFor(language))];
  if (visits.every(({ depth }) => depth < LIMITS.indentedDepth)) return visits;
  throw new InputError(
    `The hierarchy ${tooDeep(LIMITS.indentedDepth)} for this format. Choose a row a concept.`,
  );
}
