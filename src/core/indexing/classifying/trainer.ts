import { Neighbours, type Neighbour } from '../../learning/neighbours';
import { seeded } from '../../learning/random';
import { toMatrix, transpose, type SparseMatrix, type SparseVector } from '../../learning/sparse';
import { fitLinear } from '../../learning/sparse-linear';
import { Sums } from '../../learning/sums';
import type { Progress } from '../../progress';
import type { Stems } from '../../text/stems';
import type { Verdicts } from '../training';
import { vectoriser, weighTerms, type TermWeights } from './term-vectors';

const NEAREST = 50;
const LINEAR = { ridge: 0.8, mostWeights: 300 };
/** A subject is trained against this many near misses, and some more for each of its examples. */
const NEGATIVES = { least: 15, each: 4 };

/** Trains linear classifiers on all the examples or on some of them, finding each example's neighbours only once. */
export class ClassifierTrainer {
  readonly terms: TermWeights;
  /** Each example's terms, and its subjects. */
  readonly vectors: SparseMatrix;
  readonly gold: SparseMatrix;
  readonly bySubject: SparseMatrix;
  readonly neighbours: Neighbours;
  /** For each example, the others that are most like it. */
  readonly nearest: Neighbour[][];
  private readonly verdicts: Verdicts[];
  private readonly rejecting = new Map<number, number[]>();

  constructor(
    counts: SparseVector[],
    verdicts: Verdicts[],
    stems: Stems,
    subjects: number,
    progress: Progress,
  ) {
    this.verdicts = verdicts;
    this.terms = weighTerms(counts, stems);
    const vectors = counts.map(vectoriser(this.terms, stems));
    this.vectors = toMatrix(vectors);
    this.gold = toMatrix(
      verdicts.map(({ gold }) => ({
        indices: new Int32Array(gold),
        values: new Float32Array(gold.length).fill(1),
      })),
    );
    this.bySubject = transpose(this.gold, subjects);
    this.neighbours = new Neighbours(this.vectors, this.terms.idf.length);
    this.nearest = vectors.map((vector, example) => {
      progress(example / vectors.length);
      return this.neighbours.nearest(vector, NEAREST, example);
    });
    verdicts.forEach(({ rejected }, example) => {
      for (const subject of rejected)
        this.rejecting.set(subject, [...(this.rejecting.get(subject) ?? []), example]);
    });
  }

  /** The result has a row for each term, and a column for each subject. */
  train(isSeen: (example: number) => boolean, progress: Progress): SparseMatrix {
    const { starts, indices } = this.bySubject;
    const positives = Array.from({ length: starts.length - 1 }, (_, subject) =>
      starts[subject] === starts[subject + 1]
        ? []
        : [...indices.subarray(starts[subject], starts[subject + 1])].filter(isSeen),
    );
    // An unfinished review does not say that a subject is absent.
    const canDeny = this.verdicts.map(({ isWhole }, example) => isWhole && isSeen(example));
    const nearness = new Sums(canDeny.length);
    const negativesOf = (own: number[], subject: number): number[] => {
      nearness.clear();
      for (const positive of own)
        for (const { row, similarity } of this.nearest[positive])
          if (canDeny[row]) nearness.add(row, similarity);
      const rejecting = this.rejecting.get(subject)?.filter(isSeen) ?? [];
      for (const example of [...own, ...rejecting]) nearness.values[example] = 0;
      return [...nearness.greatest(NEGATIVES.least + NEGATIVES.each * own.length), ...rejecting];
    };
    const data = { rows: this.vectors, features: this.terms.idf.length, positives, negativesOf };
    return fitLinear(data, LINEAR, seeded(1), progress);
  }
}
