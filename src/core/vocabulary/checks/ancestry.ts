import { findCycles } from '../cycles';
import type { Term } from '../terms';

/** A concept, or all the concepts of a cycle. */
class Node {
  readonly parents: Node[] = [];
  readonly children: Node[] = [];
  isCycle = false;
  /** Parents that are not yet in order. */
  waiting = 0;
  /** By the longest way from a root. */
  depth = 0;
  /** The deepest parent. These links make a spanning forest. */
  main: Node | null = null;
  /** Its subtree in that forest takes the places from `place` up to `place + size`. */
  place = 0;
  size = 1;
  nextPlace = 0;
  /** The least and greatest places of all that is below it, by any link. */
  least = 0;
  greatest = 0;
  /** The nearest node with several parents, from here up the forest. */
  fork: Node | null = null;
  /** The last search that came by, in each direction. */
  visitUp = 0;
  visitDown = 0;
}

/** Up to this many parents are compared in pairs. */
const FEW_PARENTS = 16;

/**
 * Says whether one concept is above another, for some concepts and all their ancestors. An interval
 * answers for a tree at once, however deep, so a search follows only the further parents of a polyhierarchy.
 */
export class Ancestry {
  readonly cycles: Term[][];
  private readonly parents = new Map<Term, Term[]>();
  private readonly nodes = new Map<Term, Node>();
  private visits = 0;

  constructor(concepts: Iterable<Term>, parentsOf: (concept: Term) => Term[]) {
    const { parents, nodes } = this;
    // As `reachedFrom`, but without a second table of every concept.
    for (const concept of concepts) parents.set(concept, parentsOf(concept));
    for (const above of parents.values())
      for (const parent of above) if (!parents.has(parent)) parents.set(parent, parentsOf(parent));
    this.cycles = findCycles(parents.keys(), (concept) => this.parentsOf(concept));
    for (const cycle of this.cycles) {
      const node = new Node();
      for (const concept of cycle) nodes.set(concept, node);
    }
    for (const [concept, above] of parents) {
      const node = this.nodeOf(concept);
      for (const parent of above.map((uri) => this.nodeOf(uri))) {
        if (parent === node) node.isCycle = true;
        else {
          node.waiting = node.parents.push(parent);
          parent.children.push(node);
        }
      }
    }
    number(topDown(new Set(nodes.values())));
  }

  concepts(): Iterable<Term> {
    return this.parents.keys();
  }

  parentsOf(concept: Term): Term[] {
    return this.parents.get(concept) ?? [];
  }

  /** A concept is above itself only in a cycle. */
  isAbove(upper: Term, lower: Term): boolean {
    const [top, start] = [this.nodes.get(upper), this.nodes.get(lower)];
    if (!top || !start) return false;
    if (top === start) return top.isCycle;
    if (spans(top, start)) return true;
    if (!start.fork || !mayReach(top, start.fork)) return false;
    // Either search alone can be long where the other is short, so they take turns.
    const visit = ++this.visits;
    const searches = [searchUp(top, start, visit), searchDown(top, start, visit)];
    for (let turn = 0; ; turn ^= 1) {
      const { done, value } = searches[turn].next();
      if (done) return value;
    }
  }

  /** Pairs each of these concepts that is above another of them with one such other. Those in a cycle are left out. */
  implied(concepts: Term[]): [upper: Term, lower: Term][] {
    const plain = concepts.filter((concept) => !this.nodeOf(concept).isCycle);
    const below = new Map<Term, Term>();
    if (plain.length <= FEW_PARENTS) {
      for (const upper of plain) {
        const lower = plain.find((other) => this.isAbove(upper, other));
        if (lower) below.set(upper, lower);
      }
    } else {
      for (const lower of plain) for (const parent of this.parentsOf(lower)) below.set(parent, lower);
      for (const [concept, lower] of below)
        for (const parent of this.parentsOf(concept)) if (!below.has(parent)) below.set(parent, lower);
    }
    return plain.flatMap((upper) => {
      const lower = below.get(upper);
      return lower ? [[upper, lower]] : [];
    });
  }

  private nodeOf(concept: Term): Node {
    let node = this.nodes.get(concept);
    if (!node) this.nodes.set(concept, (node = new Node()));
    return node;
  }
}

/** Whether the spanning forest alone leads from one down to the other. */
const spans = (upper: Node, lower: Node): boolean =>
  lower.place >= upper.place && lower.place < upper.place + upper.size;

const mayReach = (upper: Node, lower: Node): boolean =>
  upper.depth < lower.depth && upper.least <= lower.least && upper.greatest >= lower.greatest;

function* searchUp(top: Node, start: Node, visit: number): Generator<void, boolean> {
  for (let stack = [start], node; (node = stack.pop());) {
    const { fork } = node;
    if (!fork || fork.visitUp === visit || !mayReach(top, fork)) continue;
    fork.visitUp = visit;
    for (const parent of fork.parents) {
      if (spans(top, parent)) return true;
      stack.push(parent);
      yield;
    }
  }
  return false;
}

function* searchDown(top: Node, start: Node, visit: number): Generator<void, boolean> {
  for (let stack = [top], node; (node = stack.pop());) {
    if (node.visitDown === visit || !mayReach(node, start)) continue;
    node.visitDown = visit;
    for (const child of node.children) {
      if (spans(child, start)) return true;
      stack.push(child);
      yield;
    }
  }
  return false;
}

function topDown(nodes: Set<Node>): Node[] {
  const order = [...nodes].filter((node) => node.waiting === 0);
  for (const node of order) {
    node.fork = node.parents.length > 1 ? node : (node.main?.fork ?? null);
    for (const child of node.children) {
      if (node.depth >= child.depth) [child.depth, child.main] = [node.depth + 1, node];
      if (--child.waiting === 0) order.push(child);
    }
  }
  return order;
}

function number(order: Node[]): void {
  const bottomUp = order.toReversed();
  for (const node of bottomUp) if (node.main) node.main.size += node.size;
  const forest = { nextPlace: 0 };
  for (const node of order) {
    const holder = node.main ?? forest;
    node.least = node.greatest = node.place = holder.nextPlace;
    node.nextPlace = node.place + 1;
    holder.nextPlace += node.size;
  }
  for (const node of bottomUp) {
    for (const parent of node.parents) {
      parent.least = Math.min(parent.least, node.least);
      parent.greatest = Math.max(parent.greatest, node.greatest);
    }
  }
}
