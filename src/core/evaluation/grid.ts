import { sum } from './measures';

/** Every combination of the options' values. The last option changes fastest. */
export const combinations = <Value>(grid: Record<string, readonly Value[]>): Record<string, Value>[] =>
  Object.entries(grid).reduce<Record<string, Value>[]>(
    (cells, [name, values]) => cells.flatMap((cell) => values.map((value) => ({ ...cell, [name]: value }))),
    [{}],
  );

/**
 * Each document's score under the cell that did best on the other folds, so that no document has a say in its own cell.
 * `scores` has each cell's score for each document, and `folds` has each fold's documents. A tie goes to the earlier cell.
 */
export function heldOutScores(scores: readonly number[][], folds: readonly number[][]): number[] {
  const totals = scores.map((cell) => folds.map((fold) => sum(fold.map((document) => cell[document]))));
  const heldOut: number[] = [];
  folds.forEach((fold, left) => {
    const elsewhere = totals.map((cell) => sum(cell.toSpliced(left, 1)));
    const best = elsewhere.indexOf(Math.max(...elsewhere));
    for (const document of fold) heldOut[document] = scores[best][document];
  });
  return heldOut;
}
