export const pLogP = (share: number): number => (share > 0 ? share * Math.log(share) : 0);

/** H of the presence of a term that is in `df` of `n` units. */
export const entropy = (df: number, n: number): number => 0 - (pLogP(df / n) + pLogP((n - df) / n));

/** H(s,t) for terms in `a` and `b` of `n` units that share `both`. */
export function jointEntropy(both: number, a: number, b: number, n: number): number {
  return -(pLogP(both / n) + pLogP((b - both) / n) + (pLogP((a - both) / n) + pLogP((n - a - b + both) / n)));
}

/** I(s;t), eq. 4. */
export function mutualInformation(both: number, a: number, b: number, n: number): number {
  if (both * n === a * b) return 0;
  return Math.max(0, entropy(a, n) + entropy(b, n) - jointEntropy(both, a, b, n));
}
