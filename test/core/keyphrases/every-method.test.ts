import { describe, expect, it } from 'vitest';
import { bestPhrases } from '../../../src/core/keyphrases/best-phrases';
import { EXTRACTION_METHODS } from '../../../src/core/keyphrases/methods';
import { farmingRecords } from '../../support/indexing-data';
import { collect, extract, train } from './support';

const RECORDS = farmingRecords(24).map(({ title, text }) => ({
  title,
  text,
  keywords: [/Notes on (.+),/.exec(title)![1]],
}));

const REPORT =
  'The annual report gives the annual rainfall of the northern raised bog reserve. Annual rainfall fell. ' +
  'The annual report is short. In the annual report, annual rainfall is compared with long-term peat growth.';

describe.each(EXTRACTION_METHODS)('$id', (method) => {
  const learned = method.train ? train(method, RECORDS) : null;
  const terms = (text: string, more = {}) =>
    extract(method, [text], { learned, ...more })[0].map(({ term }) => term);

  it('finds nothing in nothing or in stop words, and the one word of a one-word text', () => {
    expect(['', 'of the', 'Peat.'].map((text) => terms(text))).toEqual([[], [], ['Peat']]);
  });

  it('gives distinct phrases as the text writes them, with finite scores and within the limit of words', () => {
    for (const maxWords of [1, 2]) {
      const [best] = extract(method, [REPORT], { learned, k: 50, options: { maxWords } });
      expect(best.length).toBeGreaterThan(0);
      expect(new Set(best.map(({ term }) => term.toLowerCase())).size).toBe(best.length);
      for (const { term, score } of best) {
        expect(REPORT).toContain(term);
        expect(term.split(' ').length).toBeLessThanOrEqual(maxWords);
        expect(Number.isFinite(score)).toBe(true);
      }
    }
  });

  it('drops a blocked phrase, and no other', () => {
    const { collection, texts } = collect([REPORT]);
    const weigh = method.weigher(collection, method.options.parse({}), learned, () => {});
    const [all, rest] = [[], ['annual reports']].map((blocked) => {
      const keys = new Set(blocked.map((term) => collection.keyOf(term, 'en')));
      return bestPhrases(texts[0], weigh(texts[0]), 500, collection.lexicon, keys).map(({ term }) => term);
    });
    expect(rest).toEqual(all.filter((term) => term !== 'annual report'));
    expect(rest.join()).toMatch(/rainfall/);
  });

  it('weighs a document alike whatever came before it', () => {
    const weights = (order: number[]) => {
      const { collection, texts } = collect(RECORDS);
      const weigh = method.weigher(collection, method.options.parse({}), learned, () => {});
      return order.map((i) => weigh(texts[i])).at(-1);
    };
    expect(weights([0, 1, 2])).toEqual(weights([2]));
  });

  it('works in a language without a tagger', () => {
    const found = terms('La tourbière est protégée. Les tourbières de la région stockent le carbone.', {
      language: 'fr',
    });
    expect(found.join()).toMatch(/tourbière/);
  });
});
