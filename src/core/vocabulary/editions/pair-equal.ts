import { append, NEXT, OLD, pair, sortedKey, type BlankNode } from './blank-node';

/** The nodes that nothing has told apart yet, by edition. */
type Cell = [old: Set<BlankNode>, next: Set<BlankNode>];

const sizeOf = (cell: Cell): number => cell[OLD].size + cell[NEXT].size;

/**
 * Pairs the nodes of the clusters that both editions have, by colour refinement over the two at once. That is
 * exact for trees, and so for lists. It can miss only among rings in which every node looks like every other.
 */
export function pairEqual(nodes: BlankNode[], keepAlive: () => void): void {
  const partition = new Partition(keepAlive);
  const sizes = clusterSizes(nodes);
  const alike = Map.groupBy(nodes, (node) => `${sizes[node.id]} ${sortedKey(node.facts)}`);
  for (const members of alike.values()) partition.separate(members);
  partition.refine();

  for (const cell of partition.cells) {
    const partners = cell[NEXT].values();
    for (const node of cell[OLD]) {
      const partner = partners.next().value;
      if (!partner) break;
      pair(node, partner);
      if (sizeOf(cell) === 2) break;
      // Either twin would have done, but their neighbours must follow the choice.
      partition.separate([node, partner]);
      partition.refine();
    }
  }
}

/** By id, how many blank nodes each is joined to. */
function clusterSizes(nodes: BlankNode[]): Int32Array {
  const sizes = new Int32Array(nodes.length);
  for (const first of nodes) {
    if (sizes[first.id]) continue;
    const cluster = new Set([first]);
    for (const { links } of cluster) for (const { other } of links) cluster.add(other);
    for (const { id } of cluster) sizes[id] = cluster.size;
  }
  return sizes;
}

class Partition {
  readonly cells: Cell[] = [];
  private readonly cellOf = new Map<BlankNode, Cell>();
  /** The cells whose neighbours they may yet tell apart. */
  private readonly waiting = new Set<Cell>();

  constructor(private readonly keepAlive: () => void) {}

  separate(members: BlankNode[]): Cell {
    const cell: Cell = [new Set(), new Set()];
    for (const node of members) {
      this.cellOf.get(node)?.[node.edition].delete(node);
      this.cellOf.set(node, cell);
      cell[node.edition].add(node);
    }
    this.cells.push(cell);
    this.waiting.add(cell);
    return cell;
  }

  refine(): void {
    for (const splitter of this.waiting) {
      this.keepAlive();
      this.waiting.delete(splitter);
      const ways = new Map<BlankNode, number[]>();
      for (const members of splitter)
        for (const { links } of members) for (const { way, other } of links) append(ways, other, way);
      for (const [cell, reached] of Map.groupBy(ways.keys(), (node) => this.cellOf.get(node) as Cell)) {
        const groups = [...Map.groupBy(reached, (node) => sortedKey(ways.get(node) ?? [])).values()];
        if (reached.length === sizeOf(cell)) groups.pop();
        this.split(cell, groups);
      }
    }
  }

  /** As in Hopcroft's algorithm, the largest part need not wait, so a long list costs n log n and not n². */
  private split(cell: Cell, groups: BlankNode[][]): void {
    const parts = groups.map((members) => this.separate(members));
    if (parts.length === 0 || this.waiting.has(cell)) return;
    this.waiting.add(cell);
    this.waiting.delete(parts.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a), cell));
  }
}
