import { wordingKey } from '../vocabulary/growth/wording';

export interface Spelled {
  key: string;
  term: string;
  variants: string[];
}

type Names = (term: Spelled) => string[];

const byKey: Names = ({ key }) => [key];
// English folding leaves the words of other languages all but untouched, and their keys are stems already.
const byTerm: Names = ({ term }) => [wordingKey(term, 'en')];
const byVariants: Names = ({ variants }) => variants.map((text) => wordingKey(text, 'en'));

/** Surest first. Variants never meet variants, since two long forms can share an acronym. */
const PASSES: [Names, Names][] = [
  [byKey, byKey],
  [byTerm, byTerm],
  [byVariants, byTerm],
  [byTerm, byVariants],
];

/** Pairs the terms of two lists one to one, whatever their spelling. Maps places in the second to the first. */
export function matchTerms(first: Spelled[], second: Spelled[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  for (const [namesInFirst, namesInSecond] of PASSES) {
    const named = first.flatMap((term, i) =>
      taken.has(i) ? [] : namesInFirst(term).map((name) => ({ name, i })),
    );
    const byName = Map.groupBy(named, ({ name }) => name);
    second.forEach((term, j) => {
      if (pairs.has(j)) return;
      const match = namesInSecond(term)
        .flatMap((name) => byName.get(name) ?? [])
        .find(({ i }) => !taken.has(i));
      if (!match) return;
      pairs.set(j, match.i);
      taken.add(match.i);
    });
  }
  return pairs;
}
