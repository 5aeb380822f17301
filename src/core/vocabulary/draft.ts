import type { Graph, WritableGraph } from './graph';
import { MemoryGraph } from './memory-graph';
import type { Change, Term, Triple } from './terms';

/** A graph as it would be after some changes. The graph underneath is not touched. */
export class Draft implements WritableGraph {
  readonly base: Graph;
  private readonly added = new MemoryGraph();
  private readonly removed = new MemoryGraph();

  constructor(base: Graph, change?: Change) {
    this.base = base;
    if (change) this.apply(change);
  }

  get size(): number {
    return this.base.size + this.added.size - this.removed.size;
  }

  /** The net change: what is removed was in the base, and what is added was not. */
  change(): Change {
    return { removed: [...this.removed.triples()], added: [...this.added.triples()] };
  }

  apply({ removed, added }: Change): void {
    for (const triple of removed) this.remove(...triple);
    for (const triple of added) this.add(...triple);
  }

  add(...triple: Triple): void {
    if (this.base.has(...triple)) this.removed.remove(...triple);
    else this.added.add(...triple);
  }

  remove(...triple: Triple): void {
    if (this.base.has(...triple)) this.removed.add(...triple);
    else this.added.remove(...triple);
  }

  has(...triple: Triple): boolean {
    return this.base.has(...triple) ? !this.removed.has(...triple) : this.added.has(...triple);
  }

  objects(subject: Term, predicate: Term): Term[] {
    return this.base
      .objects(subject, predicate)
      .filter((object) => !this.removed.has(subject, predicate, object))
      .concat(this.added.objects(subject, predicate));
  }

  subjects(predicate: Term, object: Term): Term[] {
    return this.base
      .subjects(predicate, object)
      .filter((subject) => !this.removed.has(subject, predicate, object))
      .concat(this.added.subjects(predicate, object));
  }

  about(subject: Term): Triple[] {
    return this.kept(this.base.about(subject)).concat(this.added.about(subject));
  }

  mentions(object: Term): Triple[] {
    return this.kept(this.base.mentions(object)).concat(this.added.mentions(object));
  }

  describes(subject: Term): boolean {
    if (this.added.describes(subject)) return true;
    return this.removed.describes(subject) ? this.about(subject).length > 0 : this.base.describes(subject);
  }

  isObjectOf(predicate: Term, object: Term): boolean {
    if (this.added.isObjectOf(predicate, object)) return true;
    if (!this.removed.isObjectOf(predicate, object)) return this.base.isObjectOf(predicate, object);
    return this.base
      .subjects(predicate, object)
      .some((subject) => !this.removed.has(subject, predicate, object));
  }

  uses(predicate: Term): number {
    return this.base.uses(predicate) + this.added.uses(predicate) - this.removed.uses(predicate);
  }

  knows(term: Term): boolean {
    return this.base.knows(term) || this.added.knows(term);
  }

  withPredicate(predicate: Term): Triple[] {
    return this.kept(this.base.withPredicate(predicate)).concat(this.added.withPredicate(predicate));
  }

  resources(): Term[] {
    return this.base
      .resources()
      .filter((resource) => !this.removed.knows(resource) || this.describes(resource))
      .concat(this.added.resources().filter((resource) => !this.base.describes(resource)));
  }

  *triples(): Iterable<Triple> {
    for (const triple of this.base.triples()) if (!this.removed.has(...triple)) yield triple;
    yield* this.added.triples();
  }

  private kept(triples: Triple[]): Triple[] {
    return triples.filter((triple) => !this.removed.has(...triple));
  }
}
