import type { WritableGraph } from './graph';
import type { Term, Triple } from './terms';
import { NONE, TripleIndex, withRoom } from './triple-index';

const Field = { subject: 0, predicate: 1, object: 2, removed: 3 } as const;
const FIELDS = 4;

/** A graph of interned terms. A term keeps its number for good, even once no triple uses it. */
export class MemoryGraph implements WritableGraph {
  size = 0;
  /** By number. The first is a placeholder. */
  readonly terms: Term[] = [''];
  private readonly numbers = new Map<Term, number>();
  private readonly bySubject = new TripleIndex();
  private readonly byObject = new TripleIndex();
  private usage = new Int32Array(0);
  private rows = new Int32Array(0);
  private rowCount = 0;

  constructor(triples: Iterable<Triple> = []) {
    for (const [subject, predicate, object] of triples) this.add(subject, predicate, object);
  }

  /** `NONE` for a term that the graph does not know. */
  numberOf(term: Term): number {
    return this.numbers.get(term) ?? NONE;
  }

  intern(term: Term): number {
    let number = this.numbers.get(term);
    if (number === undefined) this.numbers.set(term, (number = this.terms.push(term) - 1));
    return number;
  }

  /** All at once, so terms may swap names. No two may end with the same one. */
  rename(names: Map<Term, Term>): void {
    const renamed = Array.from(names, ([term, name]) => ({ number: this.numberOf(term), name }));
    for (const term of names.keys()) this.numbers.delete(term);
    for (const { number, name } of renamed) this.numbers.set((this.terms[number] = name), number);
  }

  add(subject: Term, predicate: Term, object: Term): void {
    this.addNumbers(this.intern(subject), this.intern(predicate), this.intern(object));
  }

  remove(subject: Term, predicate: Term, object: Term): void {
    this.removeNumbers(this.numberOf(subject), this.numberOf(predicate), this.numberOf(object));
  }

  addNumbers(subject: number, predicate: number, object: number): void {
    const known = this.find(subject, predicate, object);
    if (known !== NONE) return this.setRemoved(known, false);
    const row = ++this.rowCount;
    const at = FIELDS * row;
    this.rows = withRoom(this.rows, at + FIELDS);
    this.rows[at + Field.subject] = subject;
    this.rows[at + Field.predicate] = predicate;
    this.rows[at + Field.object] = object;
    this.bySubject.append(subject, predicate, row);
    this.byObject.append(object, predicate, row);
    this.usage = withRoom(this.usage, predicate);
    this.usage[predicate]++;
    this.size++;
  }

  removeNumbers(subject: number, predicate: number, object: number): void {
    const row = this.find(subject, predicate, object);
    if (row !== NONE) this.setRemoved(row, true);
  }

  /** Three term numbers a triple. */
  toNumbers(): Int32Array {
    const numbers = new Int32Array(3 * this.size);
    for (let row = 1, at = 0; row <= this.rowCount; row++) {
      if (this.get(row, Field.removed)) continue;
      for (let field = 0; field < 3; field++) numbers[at++] = this.get(row, field);
    }
    return numbers;
  }

  has(subject: Term, predicate: Term, object: Term): boolean {
    return this.hasNumbers(this.numberOf(subject), this.numberOf(predicate), this.numberOf(object));
  }

  hasNumbers(subject: number, predicate: number, object: number): boolean {
    const row = this.find(subject, predicate, object);
    return row !== NONE && !this.get(row, Field.removed);
  }

  objects(subject: Term, predicate: Term): Term[] {
    return this.ends(this.bySubject, subject, predicate, Field.object);
  }

  subjects(predicate: Term, object: Term): Term[] {
    return this.ends(this.byObject, object, predicate, Field.subject);
  }

  about(subject: Term): Triple[] {
    return this.triplesAt(this.bySubject, subject);
  }

  mentions(object: Term): Triple[] {
    return this.triplesAt(this.byObject, object);
  }

  describes(subject: Term): boolean {
    return this.isSubject(this.numberOf(subject));
  }

  isObjectOf(predicate: Term, object: Term): boolean {
    return this.byObject.liveIn(this.byObject.group(this.numberOf(object), this.numberOf(predicate))) > 0;
  }

  uses(predicate: Term): number {
    return this.usage[this.numberOf(predicate)] ?? 0;
  }

  knows(term: Term): boolean {
    return this.numbers.has(term);
  }

  withPredicate(predicate: Term): Triple[] {
    const found: Triple[] = [];
    const number = this.numberOf(predicate);
    for (let row = 1, wanted = this.uses(predicate); found.length < wanted; row++) {
      if (this.get(row, Field.predicate) === number && !this.get(row, Field.removed))
        found.push(this.tripleAt(row));
    }
    return found;
  }

  resources(): Term[] {
    return this.terms.filter((_, number) => this.isSubject(number));
  }

  *triples(): Iterable<Triple> {
    for (let row = 1; row <= this.rowCount; row++)
      if (!this.get(row, Field.removed)) yield this.tripleAt(row);
  }

  private get(row: number, field: number): number {
    return this.rows[FIELDS * row + field];
  }

  private tripleAt(row: number): Triple {
    const { terms } = this;
    return [
      terms[this.get(row, Field.subject)],
      terms[this.get(row, Field.predicate)],
      terms[this.get(row, Field.object)],
    ];
  }

  private isSubject(number: number): boolean {
    return this.bySubject.groupsOf(number).some((group) => this.bySubject.liveIn(group) > 0);
  }

  /** The triple's row, removed or not. It is in both lists, so the walk ends with the shorter. */
  private find(subject: number, predicate: number, object: number): number {
    const { bySubject, byObject } = this;
    let forward = bySubject.first(bySubject.group(subject, predicate));
    if (forward === NONE) return NONE;
    let backward = byObject.first(byObject.group(object, predicate));
    while (forward !== NONE && backward !== NONE) {
      if (this.get(forward, Field.object) === object) return forward;
      if (this.get(backward, Field.subject) === subject) return backward;
      forward = bySubject.next(forward);
      backward = byObject.next(backward);
    }
    return NONE;
  }

  private setRemoved(row: number, removed: boolean): void {
    if (Boolean(this.get(row, Field.removed)) === removed) return;
    const step = removed ? -1 : 1;
    const predicate = this.get(row, Field.predicate);
    this.rows[FIELDS * row + Field.removed] = Number(removed);
    this.bySubject.countLive(this.get(row, Field.subject), predicate, step);
    this.byObject.countLive(this.get(row, Field.object), predicate, step);
    this.usage[predicate] += step;
    this.size += step;
  }

  private ends(index: TripleIndex, node: Term, predicate: Term, field: number): Term[] {
    const found: Term[] = [];
    const number = this.numberOf(predicate);
    if (number === NONE) return found;
    for (
      let row = index.first(index.group(this.numberOf(node), number));
      row !== NONE;
      row = index.next(row)
    ) {
      if (!this.get(row, Field.removed)) found.push(this.terms[this.get(row, field)]);
    }
    return found;
  }

  private triplesAt(index: TripleIndex, node: Term): Triple[] {
    const found: Triple[] = [];
    for (const group of index.groupsOf(this.numberOf(node))) {
      for (let row = index.first(group); row !== NONE; row = index.next(row)) {
        if (!this.get(row, Field.removed)) found.push(this.tripleAt(row));
      }
    }
    return found;
  }
}
