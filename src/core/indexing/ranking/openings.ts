import { Neighbours, type Neighbour } from '../../learning/neighbours';
import { toMatrix, type SparseMatrix, type SparseVector } from '../../learning/sparse';
import type { Stems } from '../../text/stems';
import { vectoriser, weighTerms, type TermWeights } from '../classifying/term-vectors';

/** The first lines of the examples. Documents whose titles are alike share subjects, however their texts differ. */
export interface Openings {
  terms: TermWeights;
  vectors: SparseMatrix;
}

export type OpeningSearch = (opening: SparseVector, isSeen: (example: number) => boolean) => Neighbour[];

const NEIGHBOURS = 20;

export function storeOpenings(openings: SparseVector[], stems: Stems): Openings {
  const terms = weighTerms(openings, stems);
  return { terms, vectors: toMatrix(openings.map(vectoriser(terms, stems))) };
}

export function openingSearch({ terms, vectors }: Openings, stems: Stems): OpeningSearch {
  const vectorOf = vectoriser(terms, stems);
  const neighbours = new Neighbours(vectors, terms.idf.length);
  return (opening, isSeen) =>
    neighbours
      .nearest(vectorOf(opening), 2 * NEIGHBOURS)
      .filter(({ row }) => isSeen(row))
      .slice(0, NEIGHBOURS);
}
