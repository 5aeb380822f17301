// The specification as plainly as it can be written: whole matrices, and no laziness.
import type { DomainCounts } from '../../../src/core/selection/domain';

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The joint distribution of two presence columns, with the product of the margins for each cell. */
function cells(first: boolean[], second: boolean[]) {
  const n = first.length;
  const count = (test: (unit: number) => boolean) => first.filter((_, unit) => test(unit)).length;
  return [true, false]
    .flatMap((a) =>
      [true, false].map((b) => ({
        joint: count((unit) => first[unit] === a && second[unit] === b) / n,
        margins: (count((unit) => first[unit] === a) * count((unit) => second[unit] === b)) / n ** 2,
      })),
    )
    .filter(({ joint }) => joint > 0);
}

export const information = (first: boolean[], second: boolean[]) =>
  sum(cells(first, second).map(({ joint, margins }) => joint * Math.log(joint / margins)));

export const jointEntropy = (first: boolean[], second: boolean[]) =>
  -sum(cells(first, second).map(({ joint }) => joint * Math.log(joint)));

export interface Greedy {
  gain(term: number): number;
  take(term: number): void;
}

export function denseDomain(source: DomainCounts) {
  const [c, b] = [[...source.counts], [...source.background]];
  const [C, B, V] = [sum(c), sum(b), c.length];
  const units = [...source.unitStarts.slice(1)].map((end, u) =>
    source.unitTerms.slice(source.unitStarts[u], end),
  );
  const presence = c.map((_, t) => units.map((unit) => unit.includes(t)));
  const I = presence.map((s) => presence.map((t) => information(s, t)));
  const rf = c.map((count) => count / C);

  function theta(lambda: number) {
    const at = (mu: number) =>
      c.map((count, t) => Math.max(0, count / mu - ((lambda / (1 - lambda)) * b[t]) / B));
    let [low, high] = [0, C];
    for (let i = 0; i < 200; i++) {
      const middle = (low + high) / 2;
      if (sum(at(middle)) > 1) low = middle;
      else high = middle;
    }
    return at(high);
  }

  function coverage(p: number[]) {
    const q = c.map(() => 1 / C);
    const spread = (s: number) => {
      const total = sum(I[s]);
      return I[s].map((value, t) => p[s] * (total > 0 ? value / total : Number(s === t)));
    };
    return {
      gain: (s: number) => sum(spread(s).map((added, t) => p[t] * Math.log1p(added / q[t]))),
      take: (s: number) => spread(s).forEach((added, t) => (q[t] += added)),
      divergence: () => sum(p.map((mass, t) => mass * Math.log(mass / q[t]))),
    };
  }

  function facility(): Greedy {
    const best = c.map(() => 0);
    return {
      gain: (s) => sum(I[s].map((value, t) => Math.max(0, value - best[t]))),
      take: (s) => I[s].forEach((value, t) => (best[t] = Math.max(best[t], value))),
    };
  }

  function pageRank() {
    const meet = (s: number, t: number) =>
      s !== t && presence[s].some((held, unit) => held && presence[t][unit]);
    const edges = I.map((row, s) => row.map((value, t) => (meet(s, t) ? value : 0)));
    const out = edges.map(sum);
    let ranks = c.map(() => 1 / V);
    for (let i = 0; i < 300; i++) {
      const arriving = (t: number) =>
        sum(ranks.map((rank, s) => rank * (out[s] > 0 ? edges[s][t] / out[s] : 1 / V)));
      ranks = ranks.map((_, t) => 0.9 * arriving(t) + 0.1 / V);
    }
    return ranks;
  }

  const logit = (share: number) => Math.log(share / (1 - share));
  const logOdds = c.map((_, t) =>
    V > 1 ? (logit(c[t] / C) - logit(b[t] / B)) / Math.sqrt(1 / c[t] + 1 / b[t]) : 0,
  );
  const smoothed = (lambda: number) => theta(lambda).map((weight) => (weight * C + 1) / (C + V));
  const fixed = (scores: number[]): Greedy => ({ gain: (term) => scores[term], take: () => {} });

  const methods: Record<string, (lambda: number) => Greedy> = {
    rf: () => fixed(rf),
    lo: () => fixed(logOdds),
    pr: () => fixed(pageRank()),
    mm: (lambda) => fixed(theta(lambda)),
    fl: facility,
    'kl-rf': () => coverage(rf),
    'kl-mm': (lambda) => coverage(smoothed(lambda)),
  };
  return { presence, I, rf, theta, smoothed, coverage, methods };
}
