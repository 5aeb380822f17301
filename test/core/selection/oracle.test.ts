import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { createDomain, type Domain } from '../../../src/core/selection/domain';
import { SELECTION_METHODS } from '../../../src/core/selection/methods';
import { levelsOffAt, select, type SelectionRequest } from '../../../src/core/selection/select';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { countTerms, readCase } from './cases';
import { request } from './domains';

describe.skipIf(lacksSharedData('selection')).each(['religion', 'space', 'acl-2020'])(
  'the %s case',
  (name) => {
    let domain: Domain;
    let terms: string[];
    let settings: SelectionRequest;
    let expected: Record<string, { term: string; score: number }[]>;

    beforeAll(() => {
      const { target, context, lambda, k } = readCase(sharedData(`selection/${name}.case.json.gz`));
      const counts = countTerms(target, context);
      [domain, terms, settings] = [createDomain(counts), counts.terms, request({ lambda, k })];
      expected = JSON.parse(readFileSync(sharedData(`selection/${name}.expected.json`), 'utf8'));
    });

    it.each(SELECTION_METHODS.map(({ id }) => id))('%s equals the reference', (method) => {
      const picks = select(domain, { ...settings, method });
      expect(picks.map(({ term }) => terms[term])).toEqual(expected[method].map(({ term }) => term));
      picks.forEach(({ score }, i) =>
        expect(Math.abs(score / expected[method][i].score - 1)).toBeLessThan(1e-9),
      );
    });

    it('gives the same list by EM', () => {
      const picks = select(domain, { ...settings, solver: 'em' });
      expect(picks.map(({ term }) => terms[term])).toEqual(expected['kl-mm'].map(({ term }) => term));
    });

    it('levels off after a few dozen keywords, whatever k is', () => {
      const rank = levelsOffAt(select(domain, { ...settings, k: 100 }));
      expect(rank).toBeGreaterThanOrEqual(10);
      expect(rank).toBeLessThanOrEqual(50);
      expect(levelsOffAt(select(domain, { ...settings, k: 300 }))).toBe(rank);
    });
  },
);
