import { Neighbours, type Neighbour } from '../../learning/neighbours';
import { renumber, rowOf, transpose, type SparseMatrix, type SparseVector } from '../../learning/sparse';
import { scoreLinear } from '../../learning/sparse-linear';
import { Sums } from '../../learning/sums';
import type { TermWeights } from '../classifying/term-vectors';
import type { Subjects } from '../subjects';
import { restoreSubjects } from '../training';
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
  /** In training, the examples that are being described are hidden. */
  isSeen(example: number): boolean;
}

export interface StoredExperience extends Pick<Experience, 'usage' | 'linear' | 'gold' | 'chances'> {
  subjects: string;
  terms: TermWeights;
  vectors: SparseMatrix;
}

export function restoreExperience(stored: StoredExperience, subjects: Subjects): Experience {
  const numbers = restoreSubjects(stored.subjects, subjects);
  const gold = renumber(stored.gold, numbers);
  return {
    usage: sumUsage([stored.usage], subjects.uris.length, numbers),
    linear: renumber(stored.linear, numbers),
    gold,
    bySubject: transpose(gold, subjects.uris.length),
    chances: renumber(stored.chances, numbers),
    neighbours: new Neighbours(stored.vectors, stored.terms.idf.length),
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

  constructor(subjects: number) {
    this.linear = new Sums(subjects);
    this.votes = new Sums(subjects);
    this.ridge = new Sums(subjects);
    this.matchedVotes = new Sums(subjects);
    this.matchedRidge = new Sums(subjects);
    this.nearest = new Sums(subjects);
  }

  recall(
    { linear, gold, chances, neighbours }: Experience,
    vector: SparseVector,
    nearest: Neighbour[],
  ): this {
    scoreLinear(linear, vector, this.linear);
    for (const sums of [this.votes, this.ridge, this.matchedVotes, this.matchedRidge, this.nearest])
      sums.clear();
    const mix = neighbours.mix(vector, nearest, RIDGE);
    const total = nearest.reduce((sum, { similarity }) => sum + similarity ** 2, 0.01);
    nearest.forEach(({ row, similarity }, i) => {
      this.votes.addRow(gold, row, similarity ** 2 / total);
      this.ridge.addRow(gold, row, mix[i]);
      this.matchedVotes.addRow(chances, row, similarity ** 2 / total);
      this.matchedRidge.addRow(chances, row, mix[i]);
      for (const subject of rowOf(gold, row).indices)
        if (this.nearest.values[subject] === 0) this.nearest.add(subject, similarity);
    });
    return this;
  }
}
