import { ownParts } from '../../meaning/own-parts';
import { vectorAt } from '../../meaning/vectors';
import type { Gist } from './gist';
import type { SubjectVectors } from './subject-vectors';

/** A document and the subjects, as one embedding model sees them. */
export interface Meaning {
  gist: Gist;
  subjects: SubjectVectors;
}

const NEAREST = 50;

/** How much of the document each subject accounts for by itself, for the given subjects and the nearest others. */
export function resemblances({ gist, subjects }: Meaning, given: number[]): Map<number, number> {
  const nearest = subjects.index.nearest(gist.whole, NEAREST).filter(({ similarity }) => similarity > 0);
  const all = [...new Set([...given, ...nearest.map(({ index }) => index)])];
  const parts = ownParts(
    gist.whole,
    all.map((subject) => vectorAt(subjects.vectors, subject)),
  );
  return new Map(all.map((subject, i) => [subject, parts[i]]));
}
