import type { Term } from './terms';

/** The groups of two or more nodes that all lead to one another: Tarjan's algorithm, without recursion. */
export function findCycles(nodes: Iterable<Term>, parentsOf: (node: Term) => Term[]): Term[][] {
  const cycles: Term[][] = [];
  /** Each node's place on the stack while it is open. */
  const places = new Map<Term, number>();
  const stack: Term[] = [];
  const path: { place: number; lowest: number; parents: Term[] }[] = [];
  const enter = (node: Term): void => {
    const place = stack.push(node) - 1;
    places.set(node, place);
    path.push({ place, lowest: place, parents: [...parentsOf(node)] });
  };

  for (const start of nodes) {
    if (!places.has(start)) enter(start);
    while (path.length > 0) {
      const step = path[path.length - 1];
      const parent = step.parents.pop();
      if (parent !== undefined) {
        const place = places.get(parent);
        if (place === undefined) enter(parent);
        else step.lowest = Math.min(step.lowest, place);
        continue;
      }
      path.pop();
      if (step.lowest < step.place) {
        const child = path[path.length - 1];
        child.lowest = Math.min(child.lowest, step.lowest);
        continue;
      }
      const group = stack.splice(step.place);
      for (const node of group) places.set(node, Infinity);
      if (group.length > 1) cycles.push(group);
    }
  }
  return cycles;
}
