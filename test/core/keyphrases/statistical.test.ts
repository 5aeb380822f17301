import { describe, expect, it } from 'vitest';
import { FrequencyList } from '../../../src/core/candidates/frequency-list';
import { bestPhrases } from '../../../src/core/keyphrases/best-phrases';
import { extractionMethod } from '../../../src/core/keyphrases/methods';
import { seeded } from '../../../src/core/learning/random';
import { collect } from './support';

const { log, log10, sqrt } = Math;

/** The first document's scores, by phrase in lower case. */
function scores(id: string, documents: string[], options = {}, general?: FrequencyList) {
  const method = extractionMethod(id);
  const { collection, texts } = collect(documents, 'en', general);
  const weigh = method.weigher(collection, method.options.parse(options), null, () => {});
  const best = bestPhrases(texts[0], weigh(texts[0]), Infinity, collection.lexicon);
  return Object.fromEntries(best.map(({ term, score }) => [term.toLowerCase(), score]));
}

const near = (expected: Record<string, number>) =>
  Object.fromEntries(Object.entries(expected).map(([term, score]) => [term, expect.closeTo(score, 8)]));

/** Twenty documents: this one, then four on soil, and fifteen on the sea. */
const amongOthers = (text: string) => [text, ...Array(4).fill('The soil.'), ...Array(15).fill('The sea.')];

describe('tfidf', () => {
  it('multiplies the count by the rarity', () => {
    expect(scores('tfidf', amongOthers('The peat soil of the soil.'))).toEqual(
      near({ peat: log(21), 'peat soil': log(21), soil: 2 * log(21 / 5) }),
    );
  });

  it('passes over a formula’s symbols, but not an acronym', () => {
    const text = 'The wage xk is set in the EU.';
    expect(Object.keys(scores('tfidf', [text], { maxWords: 1 }))).toEqual(['wage', 'set', 'eu']);
    expect(scores('tfidf', [text], { shortestWord: 1 })).toHaveProperty('xk');
  });
});

describe('salton', () => {
  it('averages the two counts, and the two rarities', () => {
    expect(scores('salton', amongOthers('The peat soil is a soil of the soil.'))).toEqual(
      near({ 'peat soil': ((1 + 3) / 2) * ((log(21) + log(21 / 5)) / 2), soil: 3 * log(21 / 5) }),
    );
  });
});

describe('weights from the whole table of counts', () => {
  const WORDS = ['soil', 'sea', 'river', 'forest', 'city'];
  const random = seeded(3);
  const table = Array.from({ length: 20 }, (_, row) =>
    WORDS.map(() => Math.floor(3 * random()) + +(row === 0)),
  );
  const documents = table.map((row) => row.map((count, i) => `The ${WORDS[i]}. `.repeat(count)).join(''));
  const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
  const totalsOf = (rows: number[][]) => WORDS.map((_, i) => sum(rows.map((row) => row[i])));
  const byWord = (score: (i: number) => number) =>
    near(Object.fromEntries(WORDS.map((word, i) => [word, score(i)])));

  it('discrimination gives what taking each term out in turn gives', () => {
    const dot = (a: number[], b: number[]) => sum(a.map((value, i) => value * b[i]));
    const cosine = (a: number[], b: number[]) => dot(a, b) / sqrt(dot(a, a) * dot(b, b)) || 0;
    const density = (rows: number[][]) => sum(rows.map((row) => cosine(totalsOf(rows), row)));
    expect(scores('discrimination', documents)).toEqual(
      byWord((i) => table[0][i] * (density(table.map((row) => row.with(i, 0))) - density(table))),
    );
  });

  it('chi-square gives the sum over every document', () => {
    const totals = totalsOf(table);
    const cell = (row: number[], i: number) => {
      const expected = (totals[i] * sum(row)) / sum(totals);
      return (row[i] - expected) ** 2 / expected || 0;
    };
    expect(scores('chi-square', documents)).toEqual(byWord((i) => sum(table.map((row) => cell(row, i)))));
  });
});

describe('matsuo', () => {
  it('sums the deviations from the frequent terms but for the greatest', () => {
    const text =
      'The soil of the river. The soil of the city. The sea of the river. The soil of the sea of the river.';
    // Of nine terms, seven are in sentences with soil, and seven with river. Sea's sentences have five.
    const deviation = (shared: number, terms: number) => (shared - (terms * 7) / 9) ** 2 / ((terms * 7) / 9);
    expect(scores('matsuo', [text], { frequentShare: 0.5 })).toEqual(
      near({ sea: deviation(2, 5), city: deviation(1, 2), soil: 0, river: 0 }),
    );
  });
});

describe('keygraph', () => {
  it('scores a term by the foundations that it meets', () => {
    const themes = 'The soil of the farm of the city. The sea of the ship of the port. '.repeat(2);
    const found = scores('keygraph', [`${themes}The soil of the bridge. The sea of the bridge. The tax.`], {
      mostFrequent: 7,
    });
    // Bridge is a foundation of its own, which soil and sea meet. Each triangle meets its members twelve times, and bridge once.
    expect(found).toMatchObject(
      near({ bridge: 1 - (12 / 13) ** 2, farm: 4 / 13, soil: 1 - (9 / 13) * (1 / 2), tax: 0 }),
    );
  });
});

describe('head-noun', () => {
  it('keeps the phrases of the commonest heads, by count times length', () => {
    const text = 'The peat soil is a soil. The peat soil is by the northern salt marsh.';
    expect(scores('head-noun', [text], { heads: 1 })).toEqual({ 'peat soil': 4, soil: 1 });
    expect(scores('head-noun', [text])).toHaveProperty('northern salt marsh', 3);
  });
});

describe('glossary', () => {
  const text = 'The peat soil of the peat soil.';

  it('finds relevance from the rates of words here and in the collection', () => {
    const [peat, soil] = [log(2 / 7 / (2 / 45)), log(2 / 7 / (6 / 45))];
    expect(scores('glossary', amongOthers(text), { cohesion: 0 })).toEqual(
      near({ peat, soil, 'peat soil': (peat + soil) / 2 }),
    );
  });

  it('compares a lone document with general language', () => {
    const general = new FrequencyList(
      [
        { term: 'peat', count: 1 },
        { term: 'soil', count: 99 },
      ],
      'en',
    );
    expect(scores('glossary', [text], { cohesion: 0 }, general).peat).toBeCloseTo(log(2 / 7 / 0.01));
  });

  it('finds cohesion from how often words stand together', () => {
    expect(scores('glossary', [text], { cohesion: 1 })).toMatchObject(
      near({ 'peat soil': log10(2), peat: log10(2) / 10 }),
    );
  });
});

describe('rake', () => {
  const text =
    'Systems of linear constraints. Linear Diophantine equations and strict inequations of systems.';

  it('sums each word’s degree over its frequency', () => {
    expect(scores('rake', [text])).toEqual({
      'linear diophantine equations': 8.5,
      'linear constraints': 4.5,
      'strict inequations': 4,
      systems: 1,
    });
    expect(scores('rake', [text], { wordScore: 'degree' })).toHaveProperty('linear constraints', 5 + 2);
  });

  it('joins phrases that adjoin twice', () => {
    expect(scores('rake', ['The axis of evil. An axis of evil. The king of Spain.'])).toEqual({
      'axis of evil': 2,
      axis: 1,
      evil: 1,
      king: 1,
      spain: 1,
    });
  });
});

describe('kp-miner', () => {
  const documents = amongOthers('The peat soil of the peat soil of the soil.');

  it('boosts a compound, and takes it to be in one document', () => {
    expect(scores('kp-miner', documents, { refined: 0 })).toEqual(
      near({ 'peat soil': 2 * log(21) * (7 / 2 / 2.3), peat: 2 * log(21), soil: 3 * log(21 / 5) }),
    );
    expect(scores('kp-miner', documents, { sigma: 1.1 })['peat soil']).toBeCloseTo(2 * log(21) * 1.1);
  });

  it('takes from a word its occurrences within a better phrase', () => {
    expect(scores('kp-miner', documents)).toMatchObject(near({ peat: 0, soil: log(21 / 5) }));
  });

  it('asks of a long document that a phrase come early and three times', () => {
    const text = `The peat. The river. ${'The soil. '.repeat(1100)} The peat. The peat. The river. ${'The sea. '.repeat(3)}`;
    expect(Object.keys(scores('kp-miner', [text])).sort()).toEqual(['peat', 'soil']);
  });
});

describe('yake', () => {
  it('follows the paper’s formulae', () => {
    // Peat is in sentences 0 and 1, after `the` and `of`, and before `soil` both times. Fen is a name.
    const found = scores('yake', ['The peat soil dries. The Fen of peat soil.']);
    const typical = 1.5 + 0.5;
    const weight = (count: number, variety: number, median: number, casing: number) => {
      const relatedness = 1 + (variety * count) / 2;
      return (relatedness * log(log(3 + median))) / (casing + (count / typical + count / 2) / relatedness);
    };
    const [peat, soil, fen] = [weight(2, 1 + 0.5, 0.5, 0), weight(2, 0.5 + 1, 0.5, 0), weight(1, 2, 1, 1)];
    const looseness = 1 - 1 / 2;
    expect(found).toMatchObject(
      near({
        fen: -log(fen / (1 + fen)),
        'peat soil': -log((peat * soil) / (2 * (1 + peat + soil))),
        'fen of peat': -log((fen * peat * (1 + looseness)) / (1 + fen + peat - looseness)),
      }),
    );
  });

  it('stays finite across many stop words', () => {
    const text = 'Peat is in all of the soil. Peat, peat, soil, soil.';
    const found = scores('yake', [text], { maxWords: 10 });
    expect(Number.isFinite(found['peat is in all of the soil'])).toBe(true);
  });
});
