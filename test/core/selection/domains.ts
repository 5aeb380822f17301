import fc from 'fast-check';
import type { DomainCounts } from '../../../src/core/selection/domain';
import type { SelectionRequest } from '../../../src/core/selection/select';
import { countTerms } from './cases';

export const request = (changes: Partial<SelectionRequest> = {}): SelectionRequest => ({
  method: 'kl-mm',
  k: 20,
  lambda: 0.9,
  solver: 'exact',
  pinned: [],
  ...changes,
});

/** A repeatable corpus with topics and Zipfian frequencies. */
export function syntheticCounts(units: number, vocabulary: number, length: number, seed = 1): DomainCounts {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const document = (topics: number) => {
    const topic = Math.floor(random() * topics);
    return Array.from({ length: Math.floor(random() * 2 * length) }, () => {
      const rank = Math.floor(vocabulary ** random());
      return `t${random() < 0.5 ? rank : (rank + topic * 97) % vocabulary}`;
    });
  };
  const corpus = (topics: number) => Array.from({ length: units }, () => document(topics));
  return countTerms(corpus(8), corpus(40));
}

const documents = (terms: number, most: number) =>
  fc.array(
    fc.array(
      fc.nat(terms - 1).map((term) => `t${term}`),
      { maxLength: 12 },
    ),
    { minLength: 1, maxLength: most },
  );

/** Small corpora, rich in empty units, twins, terms in every unit and fractional backgrounds. */
export const smallCounts = fc
  .integer({ min: 1, max: 24 })
  .chain((terms) =>
    fc.record({
      target: documents(terms, 12),
      context: fc.oneof(fc.constant([]), documents(terms, 12)),
      everywhere: fc.boolean(),
      twin: fc.boolean(),
      listWeight: fc.constantFrom(0, 0.37),
    }),
  )
  .map(({ target, context, everywhere, twin, listWeight }) => {
    const extras = (unit: string[]) => [
      ...(everywhere ? ['all'] : []),
      ...(twin ? unit.filter((term) => term === 't0').map(() => 'twin') : []),
    ];
    const counts = countTerms(
      target.map((unit) => [...unit, ...extras(unit)]),
      context,
    );
    return { ...counts, background: counts.background.map((count, t) => count + listWeight * (t % 3)) };
  })
  .filter(({ terms }) => terms.length > 0);
