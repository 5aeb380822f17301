import type { Term, Triple } from './terms';

/** A set of triples. Answers come in the order in which the triples were first added. */
export interface Graph {
  readonly size: number;
  has(subject: Term, predicate: Term, object: Term): boolean;
  objects(subject: Term, predicate: Term): Term[];
  subjects(predicate: Term, object: Term): Term[];
  /** The triples with this subject. */
  about(subject: Term): Triple[];
  /** The triples with this object. */
  mentions(object: Term): Triple[];
  /** Whether any triple has this subject. */
  describes(subject: Term): boolean;
  /** Whether any triple has this predicate and object. Quick, however many do. */
  isObjectOf(predicate: Term, object: Term): boolean;
  /** How many triples have this predicate. Quick. */
  uses(predicate: Term): number;
  /** Whether the term is in the graph or ever was. */
  knows(term: Term): boolean;

  // These three read the whole graph.
  withPredicate(predicate: Term): Triple[];
  /** Every subject, once. */
  resources(): Term[];
  triples(): Iterable<Triple>;
}

export interface WritableGraph extends Graph {
  /** Both do nothing where the graph is already so. */
  add(subject: Term, predicate: Term, object: Term): void;
  remove(subject: Term, predicate: Term, object: Term): void;
}
