import type { Condition } from './documents';

/** A condition on this, such as `100..199`, is on a document's length. */
export const WORD_COUNT = 'word count';

/** What picks documents out of a corpus. */
export interface Narrowing {
  where: Condition[];
  search?: string;
}

export const searchOf = ({ search = '' }: Narrowing): string => search.trim();

export const isNarrowed = (set: Narrowing): boolean => set.where.length > 0 || searchOf(set) !== '';

/** The search as if it were one more condition, for naming a set. */
export const criteriaOf = (set: Narrowing): Condition[] =>
  searchOf(set) ? [{ field: 'search', value: searchOf(set) }, ...set.where] : set.where;
