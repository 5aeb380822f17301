/** G² that chance alone exceeds one time in twenty, if mentions were independent. */
export const CLEAR_LEAN = 3.84;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Each term's share of all the mentions. */
export function weightsOf(mentions: number[]): number[] {
  const total = sum(mentions) || 1;
  return mentions.map((count) => count / total);
}

/** The weight that two fingerprints have in common: 1 less their total variation distance. */
export const similarityOf = (first: number[], second: number[]): number =>
  sum(first.map((weight, term) => Math.min(weight, second[term])));

/** Dunning's log-likelihood ratio for each term against all the others, signed for the set that uses it more. */
export function leansOf(first: number[], second: number[]): number[] {
  const [m, n] = [sum(first), sum(second)];
  const part = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / expected);
  return first.map((a, term) => {
    const b = second[term];
    const share = (a + b) / (m + n);
    const ratio =
      part(a, m * share) + part(b, n * share) + part(m - a, m * (1 - share)) + part(n - b, n * (1 - share));
    return 2 * ratio * Math.sign(a * n - b * m);
  });
}
