/** Rows of features, each with a yes or a no, as every learner of candidates takes them. */
export class Samples {
  readonly width: number;
  count = 0;
  private cells: Float32Array;
  private answers: Uint8Array;

  constructor(width: number) {
    this.width = width;
    this.answers = new Uint8Array(1024);
    this.cells = new Float32Array(1024 * width);
  }

  /** Row after row. */
  get values(): Float32Array {
    return this.cells.subarray(0, this.count * this.width);
  }

  /** 1 or 0. */
  get labels(): Uint8Array {
    return this.answers.subarray(0, this.count);
  }

  add(features: ArrayLike<number>, isPositive: boolean): void {
    if (this.count === this.answers.length) this.grow();
    this.cells.set(features, this.count * this.width);
    this.answers[this.count++] = Number(isPositive);
  }

  row(index: number): Float32Array {
    return this.cells.subarray(index * this.width, (index + 1) * this.width);
  }

  private grow(): void {
    const { cells, answers } = this;
    (this.cells = new Float32Array(2 * cells.length)).set(cells);
    (this.answers = new Uint8Array(2 * answers.length)).set(answers);
  }
}
