import { append, NEXT, OLD, pair, type BlankNode } from './blank-node';

/** What more nodes than this share in one edition says too little to pair them by. */
const MOST_SHARING = 8;
/** Higher scores count as equal. */
const TOP_SCORE = 8 * MOST_SHARING;

/**
 * Pairs the nodes of clusters that changed, likeliest first. Two nodes score for each fact that they share and
 * each paired neighbour, and the more for a rare one.
 */
export function pairAlike(nodes: BlankNode[], keepAlive: () => void): void {
  const scores = new Map<number, number>();
  const byScore = Array.from({ length: TOP_SCORE + 1 }, (): [BlankNode, BlankNode][] => []);
  const idCount = (nodes.at(-1)?.id ?? 0) + 1;
  let best = 0;

  function credit(sharing: BlankNode[]): void {
    keepAlive();
    const [olds, nexts] = [OLD, NEXT].map((side) => sharing.filter(({ edition }) => edition === side));
    const weight = Math.floor(MOST_SHARING / Math.max(olds.length, nexts.length));
    if (weight === 0) return;
    for (const old of olds) {
      for (const next of nexts) {
        const key = old.id * idCount + next.id;
        const score = Math.min((scores.get(key) ?? 0) + weight, TOP_SCORE);
        scores.set(key, score);
        byScore[score].push([old, next]);
        best = Math.max(best, score);
      }
    }
  }

  const byFact = new Map<number, BlankNode[]>();
  for (const node of nodes) for (const fact of node.facts) append(byFact, fact, node);
  byFact.forEach(credit);

  while (best > 0) {
    const [old, next] = byScore[best].pop() ?? [];
    if (!old || !next) best--;
    else if (!old.partner && !next.partner) {
      pair(old, next);
      const byWay = new Map<number, BlankNode[]>();
      for (const { way, other } of [...old.links, ...next.links])
        if (!other.partner) append(byWay, way, other);
      byWay.forEach(credit);
    }
  }
}
