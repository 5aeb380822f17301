import type { Term } from '../terms';

export interface Listed {
  uri: Term;
  /** What the row is sorted by. */
  text: string;
}

/** Sorted rows that are kept up to date one resource at a time, so an edit costs the same in any vocabulary. */
export class SortedList<Row extends Listed> {
  readonly rows: Row[] = [];
  private readonly rowsOf: (uri: Term) => Row[];
  private readonly compare: (a: Row, b: Row) => number;
  private readonly byUri = new Map<Term, Row[]>();

  constructor(uris: Iterable<Term>, rowsOf: (uri: Term) => Row[], order: (a: Row, b: Row) => number) {
    this.rowsOf = rowsOf;
    this.compare = (a, b) => order(a, b) || byCodeUnit(a.uri, b.uri);
    for (const uri of uris) for (const row of this.load(uri)) this.rows.push(row);
    // Collation is slow, and the second sort needs little of it once the rows are nearly in order.
    if (order !== byText) this.rows.sort(byText);
    this.rows.sort(this.compare);
  }

  refresh(uri: Term): void {
    const gone = Map.groupBy(this.rowsFor(uri), ({ text }) => text);
    this.byUri.delete(uri);
    for (const row of this.load(uri)) {
      // A splice moves all the later rows, so a row that sorts as before takes the old one's place.
      const twins = gone.get(row.text) ?? [];
      if (twins[0] && this.compare(twins[0], row) === 0) this.rows[this.find(twins.shift() as Row)] = row;
      else this.rows.splice(this.placeOf(row), 0, row);
    }
    for (const row of [...gone.values()].flat()) this.rows.splice(this.find(row), 1);
  }

  rowsFor(uri: Term): Row[] {
    return this.byUri.get(uri) ?? [];
  }

  /** The place of the resource's first row, or -1. */
  indexOf(uri: Term): number {
    const row = this.byUri.get(uri)?.[0];
    return row ? this.find(row) : -1;
  }

  /** The number of rows that come before. `isBefore` must follow the list's order. */
  countBefore(isBefore: (row: Row) => boolean): number {
    let [low, high] = [0, this.rows.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (isBefore(this.rows[middle])) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private find(row: Row): number {
    return this.rows.indexOf(row, this.placeOf(row));
  }

  private placeOf(row: Row): number {
    return this.countBefore((other) => this.compare(other, row) < 0);
  }

  private load(uri: Term): Row[] {
    const rows = this.rowsOf(uri);
    // A copy has no room to spare.
    if (rows.length > 0) this.byUri.set(uri, rows.slice());
    return rows;
  }
}

const byCodeUnit = (a: string, b: string): number => (a < b ? -1 : a === b ? 0 : 1);
export const byText = (a: Listed, b: Listed): number => byCodeUnit(a.text, b.text);
