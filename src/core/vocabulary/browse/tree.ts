import type { Term } from '../terms';
import type { Listed, SortedList } from './sorted-list';
import type { View } from './view';

export interface TreeNode {
  path: Term[];
  position: number;
  siblings: number;
  expanded: boolean;
}

/** The children of an open row. `size` counts the rows under them too. */
interface Branch {
  list: Pick<SortedList<Listed>, 'rows' | 'indexOf'>;
  open: { position: number; branch: Branch }[];
  size: number;
}

/** The rows that show when some paths are open. It costs as much as what is open, not as the rows. */
export class Tree {
  private readonly top: Branch;

  constructor(view: View, expanded: Term[][]) {
    const grow = (list: Branch['list'], paths: Term[][], depth: number): Branch => {
      const open: Branch['open'] = [];
      for (const [uri, through] of Map.groupBy(paths, (path) => path[depth])) {
        const position = list.indexOf(uri);
        const deeper = through.filter((path) => path.length > depth + 1);
        // A row that was closed remembers what was open below it.
        if (position < 0 || deeper.length === through.length) continue;
        open.push({ position, branch: grow(view.sortedChildren(uri), deeper, depth + 1) });
      }
      open.sort((a, b) => a.position - b.position);
      return { list, open, size: open.reduce((size, { branch }) => size + branch.size, list.rows.length) };
    };
    this.top = grow(view.roots(), expanded, 0);
  }

  get size(): number {
    return this.top.size;
  }

  at(row: number): TreeNode {
    const path: Term[] = [];
    let branch = this.top;
    for (let rest = row; ;) {
      let reached: Branch['open'][number] | undefined;
      for (const next of branch.open) {
        if (rest < next.position) break;
        if (rest <= next.position + next.branch.size) {
          reached = next;
          break;
        }
        rest -= next.branch.size;
      }
      const position = reached?.position ?? rest;
      const { rows } = branch.list;
      path.push(rows[position].uri);
      if (!reached || rest === position)
        return { path, position, siblings: rows.length, expanded: Boolean(reached?.branch.size) };
      rest -= position + 1;
      branch = reached.branch;
    }
  }

  /** The path's ancestors must be open. */
  rowOf(path: Term[]): number {
    let row = -1;
    let branch: Branch | undefined = this.top;
    for (const uri of path) {
      if (!branch) return -1;
      const position: number = branch.list.indexOf(uri);
      row += position + 1;
      for (const earlier of branch.open) if (earlier.position < position) row += earlier.branch.size;
      branch = branch.open.find((next) => next.position === position)?.branch;
    }
    return row;
  }
}

/** From a root to the concept: along `near` where that leads to it, and otherwise the shortest way. */
export function pathTo(view: View, concept: Term, near: Term[]): Term[] | null {
  const isPath = near.map((uri, i) => (i === 0 ? view.isRoot(uri) : view.parents(uri).includes(near[i - 1])));
  const known = near.slice(0, isPath.includes(false) ? isPath.indexOf(false) : undefined);
  const childOf = new Map<Term, Term | null>([[concept, null]]);
  for (const uri of childOf.keys())
    for (const parent of view.parents(uri)) if (!childOf.has(parent)) childOf.set(parent, uri);

  const joined = known.findLastIndex((uri) => childOf.has(uri));
  const start = known[joined] ?? [...childOf.keys()].find((uri) => view.isRoot(uri));
  if (start === undefined) return null;
  const path = known.slice(0, Math.max(joined, 0));
  for (let uri: Term | null | undefined = start; uri; uri = childOf.get(uri)) path.push(uri);
  return path;
}
