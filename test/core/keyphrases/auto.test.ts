import { describe, expect, it } from 'vitest';
import { gatherCandidates } from '../../../src/core/keyphrases/evidence/candidates';
import { auto } from '../../../src/core/keyphrases/methods/auto';
import { ranker } from '../../../src/core/keyphrases/methods/ranker';
import { bestPhrases } from '../../../src/core/keyphrases/best-phrases';
import { collect, extract, train } from './support';

const termsOf = (text, language = 'en') =>
  extract(auto, [text], { k: 50, language })[0].map(({ term }) => term);

describe('auto', () => {
  it('counts how each occurrence stands', () => {
    const { collection, texts } = collect([
      'We drained a raised peat bog. The peat bog is dry. Peat is fuel.',
    ]);
    const candidates = gatherCandidates(texts[0], 5);
    const of = (term) => candidates.find(({ key }) => key === collection.keyOf(term, 'en'));
    expect(of('peat bog')).toMatchObject({ nominal: 2, whole: 1, closing: 2, nested: 1 });
    expect(of('peat')).toMatchObject({ nominal: 3, closing: 1, nested: 2 });
    expect(of('bog is')).toBeUndefined();
  });

  it('puts a phrase before the words and fragments that occur only inside it', () => {
    const terms = termsOf(
      'A wireless sensor network needs little power. We built a wireless sensor network. The wireless sensor network failed.',
    );
    expect(terms[0]).toBe('wireless sensor network');
  });

  it('keeps participles in phrases, and opposites apart', () => {
    const terms = termsOf(
      'Supervised learning and unsupervised learning both gain from distributed computing.',
    ).map((term) => term.toLowerCase());
    expect(terms.slice(0, 3).sort()).toEqual([
      'distributed computing',
      'supervised learning',
      'unsupervised learning',
    ]);
  });

  it('joins nouns over a preposition in French', () => {
    const terms = termsOf('La pomme de terre est chère. On mange la pomme de terre avec du sel.', 'fr');
    expect(terms).toContain('pomme de terre');
    expect(terms).not.toContain('pomme de');
  });

  it('finds a phrase that comes after a long run of stop words', () => {
    expect(termsOf(`${'of the '.repeat(600)} peat`)).toEqual(['peat']);
  });
});

describe('ranker', () => {
  const places = 'north south coastal upland lowland urban rural tropical alpine arctic'.split(' ');
  const things = 'river forest marsh meadow valley lake'.split(' ');
  const survey = (place, thing) =>
    `The ${place} ${thing} has a problem with erosion. The ${place} ${thing} needs a budget.`;
  const trainedOn = (keywordOf) =>
    train(
      ranker,
      places.flatMap((place) =>
        things.map((thing) => ({ text: survey(place, thing), keywords: [keywordOf(place, thing)] })),
      ),
      { trees: 20 },
    );
  const best = (learned) => extract(ranker, [survey('eastern', 'desert')], { learned, k: 1 })[0][0].term;

  it('learns a favoured keyword, which no untrained method would put first', () => {
    expect(termsOf(survey('eastern', 'desert'))[0]).toBe('eastern desert');
    expect(best(trainedOn(() => 'budget'))).toBe('budget');
  });

  it('learns a favoured form, and finds it in words that it has not seen', () => {
    expect(best(trainedOn((_, thing) => thing))).toBe('desert');
  });

  it('holds out an example’s own keywords from its score', () => {
    const nouns = 'anchor basket candle dagger engine fiddle goblet hammer island jacket kettle ladder'.split(
      ' ',
    );
    // Each keyword is one of four like words, and no other document has it.
    const records = Array.from({ length: 120 }, (_, i) => {
      const words = [0, 1, 2, 3].map((j) => `${nouns[i % 12]}${nouns[(i / 12) | 0]}${nouns[j]}`);
      return {
        text: `${words.map((word) => `the ${word}`).join(', ')}.`,
        keywords: [words[(i * 7 + (i >> 2)) % 4]],
      };
    });
    const { collection, examples } = collect(records);
    const { heldOut } = ranker.train(examples, collection, ranker.options.parse({ trees: 20 }), () => {});
    const right = [...heldOut].filter(([{ text, gold }, weighted]) =>
      gold.has(bestPhrases(text, weighted, 1, collection.lexicon)[0].phrase.key),
    );
    expect(right.length / records.length).toBeLessThan(0.5);
  });
});
