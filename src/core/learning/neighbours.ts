import { addRow, clearRow, dotRow, transpose, type SparseMatrix, type SparseVector } from './sparse';
import { Sums } from './sums';

export interface Neighbour {
  row: number;
  /** The cosine. */
  similarity: number;
}

/** The search follows a query's features from the rarest, and stops after this many entries. */
const MOST_VISITED = 60_000;
const SWEEPS = 3;

/** Finds the rows of unit length that are most like a query. */
export class Neighbours {
  private readonly rows: SparseMatrix;
  private readonly columns: SparseMatrix;
  private readonly sums: Sums;
  private readonly residual: Float32Array;

  constructor(rows: SparseMatrix, features: number) {
    this.rows = rows;
    this.columns = transpose(rows, features);
    this.sums = new Sums(rows.starts.length - 1);
    this.residual = new Float32Array(features);
  }

  /** Nearest first. */
  nearest({ indices, values }: SparseVector, most: number, hidden?: number): Neighbour[] {
    const { columns } = this;
    const sums = this.sums.clear();
    // Features are numbered from the commonest.
    for (let i = indices.length - 1, visited = 0; i >= 0 && visited < MOST_VISITED; i--) {
      sums.addRow(columns, indices[i], values[i]);
      visited += columns.starts[indices[i] + 1] - columns.starts[indices[i]];
    }
    if (hidden !== undefined) sums.values[hidden] = 0;
    return sums.greatest(most).map((row) => ({ row, similarity: sums.values[row] }));
  }

  /**
   * The mix of the neighbours that best makes up the query. Applied to their labels, these weights give what ridge
   * regression on those rows would predict, so ten near-copies of one document do not vote ten times.
   */
  mix({ indices, values }: SparseVector, neighbours: Neighbour[], ridge: number): Float64Array {
    const { rows, residual } = this;
    const weights = new Float64Array(neighbours.length);
    indices.forEach((feature, i) => (residual[feature] = values[i]));
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      neighbours.forEach(({ row }, i) => {
        const step = (dotRow(rows, row, residual) - ridge * weights[i]) / (1 + ridge);
        weights[i] += step;
        addRow(rows, row, -step, residual);
      });
    }
    for (const feature of indices) residual[feature] = 0;
    for (const { row } of neighbours) clearRow(rows, row, residual);
    return weights;
  }
}
