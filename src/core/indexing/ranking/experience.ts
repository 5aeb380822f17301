import { Neighbours, type Neighbour } from '../../learning/neighbours';
import { renumber, rowOf, transpose, type SparseMatrix, type SparseVector } from '../../learning/sparse';
import { scoreLinear } from '../../learning/sparse-linear';
import { Sums } from '../../learning/sums';
import type { Stems } from '../../text/stems';
import type { TermWeights } from '../classifying/term-vectors';
import type { Subjects } from '../subjects';
import { restoreSubjects } from '../training';
import { GistMemory, type StoredGists } from './gist-memory';
import { openingSearch, type Openings, type OpeningSearch } from './openings';
import { sumUsage, type Usage } from './usage';

/** What the gold of some examples has taught. */
export interface Experience {
  usage: Usage;
  linear: SparseMatrix;
  /** Each example's subjects, and each subject's examples. */
  gold: SparseMatrix;
  bySubject: SparseMatrix;
  /** What label matching made of each example. */
  chances: SparseMatrix;
  neighbours: Neighbours;
  openingLike: OpeningSearch;
  /** Where an embedding model read the examples. */
  gists?: GistMemory;
  /** In training, the examples that are being described are hidden. */
  isSeen(example: number): boolean;
}

export interface StoredExperience extends Pick<Experience, 'usage' | 'linear' | 'gold' | 'chances'> {
  subjects: string;
  terms: TermWeights;
  vectors: SparseMatrix;
  openings: Openings;
  gists?: StoredGists;
}

export function restoreExperience(stored: StoredExperience, subjects: Subjects, stems: Stems): Experience {
  const numbers = restoreSubjects(stored.subjects, subjects);
  const gold = renumber(stored.gold, numbers);
  return {
    usage: sumUsage([stored.usage], subjects.uris.length, numbers),
    linear: renumber(stored.linear, numbers),
    gold,
    bySubject: transpose(gold, subjects.uris.length),
    chances: renumber(stored.chances, numbers),
    neighbours: new Neighbours(stored.vectors, stored.terms.idf.length),
    openingLike: openingSearch(stored.openings, stems),
    gists: stored.gists && new GistMemory(stored.gists),
    isSeen: () => true,
  };
}

export const NEIGHBOURS = 40;
const RIDGE = 1;

/** What experience says of each subject for one document, from its words as a whole. */
export class Recollection {
  readonly linear: Sums;
  /** The gold of the nearest examples, weighted by similarity, and as ridge regression would weight it. */
  readonly votes: Sums;
  readonly ridge: Sums;
  /** The same of label matching's chances. What similar documents also named, but were not given, is boilerplate. */
  readonly matchedVotes: Sums;
  readonly matchedRidge: Sums;
  /** The similarity of the nearest example that has the subject. */
  readonly nearest: Sums;
  /** `votes` and `nearest` again, by the first lines alone. */
  readonly openingVotes: Sums;
  readonly openingNearest: Sums;

  constructor(subjects: number) {
    this.linear = new Sums(subjects);
    this.votes = new Sums(subjects);
    this.ridge = new Sums(subjects);
    this.matchedVotes = new Sums(subjects);
    this.matchedRidge = new Sums(subjects);
    this.nearest = new Sums(subjects);
    this.openingVotes = new Sums(subjects);
    this.openingNearest = new Sums(subjects);
  }

  recall(experience: Experience, vector: SparseVector, nearest: Neighbour[], opening: SparseVector): this {
    const { linear, gold, chances, neighbours } = experience;
    scoreLinear(linear, vector, this.linear);
    const alike = experience.openingLike(opening, experience.isSeen);
    const mix = neighbours.mix(vector, nearest, RIDGE);
    sumRows(gold, nearest, sharesOf(nearest), this.votes);
    sumRows(gold, nearest, mix, this.ridge);
    sumRows(chances, nearest, sharesOf(nearest), this.matchedVotes);
    sumRows(chances, nearest, mix, this.matchedRidge);
    sumRows(gold, alike, sharesOf(alike), this.openingVotes);
    findNearest(gold, nearest, this.nearest);
    findNearest(gold, alike, this.openingNearest);
    return this;
  }
}

function sharesOf(neighbours: Neighbour[]): number[] {
  const total = neighbours.reduce((sum, { similarity }) => sum + similarity ** 2, 0.01);
  return neighbours.map(({ similarity }) => similarity ** 2 / total);
}

function sumRows(
  matrix: SparseMatrix,
  neighbours: Neighbour[],
  weights: ArrayLike<number>,
  sums: Sums,
): void {
  sums.clear();
  neighbours.forEach(({ row }, i) => sums.addRow(matrix, row, weights[i]));
}

function findNearest(gold: SparseMatrix, neighbours: Neighbour[], sums: Sums): void {
  sums.clear();
  for (const { row, similarity } of neighbours)
    for (const subject of rowOf(gold, row).indices)
      if (sums.values[subject] === 0) sums.add(subject, similarity);
}
