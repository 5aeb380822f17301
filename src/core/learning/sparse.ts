export interface SparseVector {
  indices: Int32Array;
  values: Float32Array;
}

/** Rows end to end. Row r runs from `starts[r]` up to `starts[r + 1]`. */
export interface SparseMatrix extends SparseVector {
  starts: Int32Array;
}

export function toMatrix(rows: SparseVector[]): SparseMatrix {
  const starts = new Int32Array(rows.length + 1);
  rows.forEach((row, i) => (starts[i + 1] = starts[i] + row.indices.length));
  const matrix = {
    starts,
    indices: new Int32Array(starts[rows.length]),
    values: new Float32Array(starts[rows.length]),
  };
  rows.forEach(({ indices, values }, i) => {
    matrix.indices.set(indices, starts[i]);
    matrix.values.set(values, starts[i]);
  });
  return matrix;
}

export const rowOf = ({ starts, indices, values }: SparseMatrix, row: number): SparseVector => ({
  indices: indices.subarray(starts[row], starts[row + 1]),
  values: values.subarray(starts[row], starts[row + 1]),
});

export function transpose({ starts, indices, values }: SparseMatrix, columns: number): SparseMatrix {
  const turned = { starts: new Int32Array(columns + 1), indices: indices.slice(), values: values.slice() };
  for (const column of indices) turned.starts[column + 1]++;
  for (let column = 0; column < columns; column++) turned.starts[column + 1] += turned.starts[column];
  const next = turned.starts.slice();
  for (let row = 0; row + 1 < starts.length; row++) {
    for (let i = starts[row]; i < starts[row + 1]; i++) {
      turned.indices[next[indices[i]]] = row;
      turned.values[next[indices[i]]++] = values[i];
    }
  }
  return turned;
}

export function dotRow({ starts, indices, values }: SparseMatrix, row: number, dense: Float32Array): number {
  let sum = 0;
  for (let i = starts[row], end = starts[row + 1]; i < end; i++) sum += values[i] * dense[indices[i]];
  return sum;
}

export function addRow(
  { starts, indices, values }: SparseMatrix,
  row: number,
  times: number,
  dense: Float32Array,
): void {
  for (let i = starts[row], end = starts[row + 1]; i < end; i++) dense[indices[i]] += times * values[i];
}

export function clearRow({ starts, indices }: SparseMatrix, row: number, dense: Float32Array): void {
  for (let i = starts[row], end = starts[row + 1]; i < end; i++) dense[indices[i]] = 0;
}

/** The places of the `most` greatest values above zero, in their own order. Of equal values the first are taken. */
export function largest(values: Float32Array, most: number): number[] {
  const least = values.length > most ? Math.max(0, select(values.slice(), values.length - most)) : 0;
  let ties = least > 0 ? most : 0;
  for (let i = 0; i < values.length; i++) if (values[i] > least) ties--;
  const places: number[] = [];
  for (let i = 0; i < values.length; i++)
    if (values[i] > least || (values[i] === least && ties-- > 0)) places.push(i);
  return places;
}

/** The same places, greatest first. */
export const greatest = (values: Float32Array, most: number): number[] =>
  largest(values, most).sort((a, b) => values[b] - values[a]);

/** Hoare's selection: the value that sorting would put at `place`. It reorders the values. */
function select(values: Float32Array, place: number): number {
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = values[(low + high) >> 1];
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const value = values[i];
      values[i++] = values[j];
      values[j--] = value;
    }
    if (j < place) low = i;
    if (place < i) high = j;
  }
  return values[place];
}

/** The matrix with its columns renumbered, and without those that have no new number. */
export function renumber(matrix: SparseMatrix, columns: (number | undefined)[]): SparseMatrix {
  const { starts, indices, values } = matrix;
  const kept = { starts: starts.slice(), indices: indices.slice(), values: values.slice() };
  for (let row = 1, from = 0, to = 0; row < starts.length; kept.starts[row++] = to) {
    for (; from < starts[row]; from++) {
      const column = columns[indices[from]];
      if (column === undefined) continue;
      kept.indices[to] = column;
      kept.values[to++] = values[from];
    }
  }
  const end = kept.starts.at(-1);
  return {
    starts: kept.starts,
    indices: kept.indices.subarray(0, end),
    values: kept.values.subarray(0, end),
  };
}
