import { permutation, seeded } from '../learning/random';
import type { Example } from './method';
import type { Subjects } from './subjects';

/** What is known of an example, by the numbers of its subjects. */
export interface Verdicts {
  gold: number[];
  rejected: number[];
  isWhole: boolean;
}

export const verdictsOf = ({ gold, rejected, isWhole }: Example, subjects: Subjects): Verdicts => ({
  gold: gold.flatMap((uri) => subjects.numberOf(uri) ?? []),
  rejected: rejected.flatMap((uri) => subjects.numberOf(uri) ?? []),
  isWhole,
});

/** More examples than this still teach the classifier, but add nothing to weighing its evidence. */
const MOST_TRIED = 2_000;

export interface Folding {
  foldOf: number[];
  /** The examples that are tried as if unseen. */
  tried: number[];
}

const placesOf = (count: number): number[] => permutation(count, seeded(1));

export const triedExamples = (count: number): number[] =>
  placesOf(count).flatMap((place, example) => (place < MOST_TRIED ? example : []));

export function foldExamples(count: number, folds: number): Folding {
  return {
    foldOf: placesOf(count).map((place) => place % folds),
    tried: triedExamples(count),
  };
}

/** A model's subjects, a line each, in the order of their numbers in training. */
export const storeSubjects = (subjects: Subjects): string => subjects.uris.join('\n');

/** Today's number for each of a model's subjects. */
export const restoreSubjects = (stored: string, subjects: Subjects): (number | undefined)[] =>
  stored.split('\n').map((uri) => subjects.heirOf(uri));
