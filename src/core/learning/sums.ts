import { greatest, type SparseMatrix } from './sparse';

/** Totals for many places of which few are used at a time, so that clearing and ranking cost only what was added. */
export class Sums {
  readonly values: Float32Array;
  private readonly isUsed: Uint8Array;
  private readonly used: Int32Array;
  private count = 0;

  constructor(places: number) {
    this.values = new Float32Array(places);
    this.isUsed = new Uint8Array(places);
    this.used = new Int32Array(places);
  }

  /** Those added to, in the order of their first addition. */
  get places(): Int32Array {
    return this.used.subarray(0, this.count);
  }

  add(place: number, value: number): void {
    this.values[place] += value;
    if (this.isUsed[place]) return;
    this.isUsed[place] = 1;
    this.used[this.count++] = place;
  }

  addRow({ starts, indices, values }: SparseMatrix, row: number, times: number): void {
    for (let i = starts[row], end = starts[row + 1]; i < end; i++) this.add(indices[i], times * values[i]);
  }

  clear(): this {
    for (let i = 0; i < this.count; i++) this.values[this.used[i]] = this.isUsed[this.used[i]] = 0;
    this.count = 0;
    return this;
  }

  /** The totals, in the order of `places`. */
  totals(): Float32Array {
    const totals = new Float32Array(this.count);
    for (let i = 0; i < this.count; i++) totals[i] = this.values[this.used[i]];
    return totals;
  }

  /** The places of the `most` greatest totals above zero, greatest first. */
  greatest(most: number): number[] {
    return greatest(this.totals(), most).map((i) => this.used[i]);
  }
}
