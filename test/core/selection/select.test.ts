import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Cancelled } from '../../../src/core/errors';
import { createDomain, type DomainCounts } from '../../../src/core/selection/domain';
import { SELECTION_METHODS } from '../../../src/core/selection/methods';
import {
  levelsOffAt,
  type Pick,
  rank,
  select,
  type SelectionRequest,
} from '../../../src/core/selection/select';
import { countTerms } from './cases';
import { denseDomain } from './dense';
import { request, smallCounts, syntheticCounts } from './domains';

const METHODS = SELECTION_METHODS.map(({ id }) => id);

function expectNear(actual: number, expected: number) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-9 * Math.abs(expected) + 1e-11);
}

/** Replays the list through the dense statement, which must agree with every choice and every number. */
function expectDenseAgrees(counts: DomainCounts, settings: SelectionRequest, dense = denseDomain(counts)) {
  const { method, k, lambda, pinned } = settings;
  const picks = select(createDomain(counts), settings);
  const objective = dense.methods[method](lambda);
  const curve = dense.coverage(method === 'kl-rf' ? dense.rf : dense.smoothed(lambda));
  const theta = dense.theta(lambda);
  const left = new Set(counts.counts.keys());

  expect(picks).toHaveLength(Math.max(pinned.length, Math.min(k, left.size)));
  picks.forEach((pick, i) => {
    const gains = [...left].map((term) => ({ term, gain: objective.gain(term) }));
    const most = Math.max(...gains.map(({ gain }) => gain));
    const firstOfBest = gains.find(({ gain }) => gain >= most - 1e-12)!.term;
    expect([pick.term, pick.pinned]).toEqual([pinned[i] ?? firstOfBest, i < pinned.length]);
    expectNear(pick.score, objective.gain(pick.term));
    expectNear(pick.gain, curve.gain(pick.term));
    objective.take(pick.term);
    curve.take(pick.term);
    left.delete(pick.term);
    expectNear(pick.divergence, Math.max(0, curve.divergence()));
    if (theta[pick.term] === 0 || theta[pick.term] > 1e-12)
      expect(pick.distinctive).toBe(theta[pick.term] > 0);
  });
}

describe.each(METHODS)('%s', (method) => {
  it('agrees with the dense statement on small corpora, with pins and ties', () => {
    const cases = smallCounts.chain((counts) =>
      fc.record({
        counts: fc.constant(counts),
        k: fc.integer({ min: 1, max: 30 }),
        lambda: fc.constantFrom(0.013, 0.517, 0.903, 0.991),
        pinned: fc.uniqueArray(fc.nat(counts.terms.length - 1), { maxLength: 3 }),
      }),
    );
    fc.assert(
      fc.property(cases, ({ counts, ...settings }) =>
        expectDenseAgrees(counts, request({ method, ...settings })),
      ),
      { seed: 7, numRuns: 120 },
    );
  });

  it.each([
    ['one term', [['a', 'a'], ['a'], []]],
    ['one unit', [['a', 'b', 'b', 'c']]],
    [
      'terms that are all in every unit',
      [
        ['a', 'b'],
        ['b', 'a', 'a'],
      ],
    ],
    ['terms that never meet', [['a'], ['b'], ['c'], ['d']]],
    ['independent terms', [['a', 'b'], ['a'], ['b'], []]],
  ])('handles %s', (_, target) => expectDenseAgrees(countTerms(target), request({ method })));

  it('gives finite numbers at the ends of the range of λ, and for a term that is in no unit', () => {
    const counts = countTerms([['a', 'b'], ['b', 'c', 'c'], ['d']], [['a']]);
    const domain = createDomain({
      ...counts,
      unitStarts: counts.unitStarts.slice(0, 3),
      unitTerms: counts.unitTerms.slice(0, 4),
    });
    for (const lambda of [Number.MIN_VALUE, 1e-9, 1 - 1e-9, 1 - 2 ** -53]) {
      for (const solver of ['exact', 'em'] as const) {
        const numbers = select(domain, request({ method, lambda, solver })).flatMap((pick) => [
          pick.score,
          pick.gain,
          pick.divergence,
        ]);
        expect(numbers.filter(Number.isFinite)).toHaveLength(12);
      }
    }
  });

  it('selects nothing from no candidates', () => {
    expect(select(createDomain(countTerms([[]])), request({ method }))).toEqual([]);
  });
});

describe('a corpus large enough for terms to wait unseen', () => {
  const counts = syntheticCounts(120, 260, 7);
  const dense = denseDomain(counts);

  it.each(METHODS)('%s agrees with the dense statement', (method) => {
    expectDenseAgrees(counts, request({ method, k: 40, pinned: [17] }), dense);
  });
});

describe('a domain that is kept', () => {
  const counts = syntheticCounts(600, 1500, 15);
  const requests = METHODS.flatMap((method) =>
    [0.5, 0.99].map((lambda) => request({ method, lambda, k: 60 })),
  );
  const fresh = requests.map((settings) => select(createDomain(counts), settings));

  it.each([undefined, 200_000, 0])(
    'gives the same bits as a fresh one, with a cache of %s bytes',
    (bytes) => {
      const domain = createDomain(counts, bytes);
      expect(requests.map((settings) => select(domain, settings))).toEqual(fresh);
    },
  );

  it('is undisturbed by selections from another', () => {
    const [domain, other] = [createDomain(counts), createDomain(syntheticCounts(900, 2000, 20, 2))];
    requests.forEach((settings, i) => {
      select(other, settings);
      expect(select(domain, settings)).toEqual(fresh[i]);
    });
  });

  it('stays usable wherever a selection is cancelled', () => {
    requests.forEach((settings, i) => {
      for (const callsAllowed of [0, 1, 5, 50]) {
        const domain = createDomain(counts);
        let calls = 0;
        const progress = () => {
          if (calls++ === callsAllowed) throw new Cancelled();
        };
        expect(() => select(domain, settings, { progress })).toThrow(Cancelled);
        expect(select(domain, settings)).toEqual(fresh[i]);
      }
    });
  });

  it('reports progress that rises to 1', () => {
    for (const settings of requests) {
      const shares: number[] = [];
      select(createDomain(counts), settings, { progress: (done) => shares.push(done) });
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    }
  });

  it('ranks as it selects', () => {
    const domain = createDomain(counts);
    requests.forEach((settings, i) => {
      expect(rank(domain, settings)).toEqual(fresh[i].map(({ term, score }) => ({ term, score })));
    });
  });
});

describe('bad requests', () => {
  const counts = countTerms([['a', 'b'], ['b']]);

  it.each([{ lambda: 1 }, { lambda: NaN }, { k: 1.5 }, { pinned: [2] }, { pinned: [-1] }])(
    'refuses %o',
    (changes) => {
      expect(() => select(createDomain(counts), request(changes))).toThrow();
    },
  );

  it('counts a term that is pinned twice once', () => {
    expect(rank(createDomain(counts), request({ pinned: [0, 0] })).map(({ term }) => term)).toEqual([0, 1]);
  });

  it.each([
    { unitTerms: Int32Array.of(0, 2, 1) },
    { unitTerms: Int32Array.of(1, 1, 0) },
    { unitStarts: Int32Array.of(0, 2, 2) },
    { unitStarts: Int32Array.of(0, 2, 1, 3) },
    { counts: Float64Array.of(0, 2) },
  ])('refuses counts with %o', (changes) => {
    expect(() => createDomain({ ...counts, ...changes })).toThrow(RangeError);
  });
});

describe('levelsOffAt', () => {
  const picks = (gains: number[], pins = 0) => gains.map((gain, i) => ({ gain, pinned: i < pins }) as Pick);
  const flat = [0.01, 0.01, 0.01, 0.01, 0.01];

  it('finds the last rank before the gains turn flat', () => {
    expect(levelsOffAt(picks([4, 2, 1, ...flat]))).toBe(3);
  });

  it('is null while the list is still gaining, or too short to tell', () => {
    expect(levelsOffAt(picks(Array(30).fill(1)))).toBeNull();
    expect(levelsOffAt(picks([4, 2, 1, 0.01]))).toBeNull();
    expect(levelsOffAt([])).toBeNull();
  });

  it('is not misled by weak pinned terms', () => {
    expect(levelsOffAt(picks([4, ...flat, 2, 1, ...flat], 6))).toBe(8);
  });
});
