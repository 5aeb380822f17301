import { describe, expect, it } from 'vitest';
import { phraseTopicOptions, type Similarity } from '../../../src/core/keyphrases/graphs/phrase-topics';
import { extractionMethod } from '../../../src/core/keyphrases/methods';
import { rankTopics } from '../../../src/core/keyphrases/methods/topicrank';
import { toMatrix } from '../../../src/core/learning/sparse';
import { collect, extract } from './support';

/** The first document's phrases, best first, with their scores. */
const scores = (id: string, records: string | string[], options = {}) =>
  Object.fromEntries(
    extract(extractionMethod(id), [records].flat(), { options, k: 50 })[0].map(({ term, score }) => [
      term,
      score,
    ]),
  );

const close = (expected: Record<string, number>) =>
  Object.fromEntries(Object.entries(expected).map(([term, score]) => [term, expect.closeTo(score, 5)]));

/** In a star, all that the leaves pass on goes to the hub, which shares its own by the weights of its edges. */
function star(weights: number[], jumps = [1, ...weights.map(() => 1)]) {
  const sum = (values: number[]) => values.reduce((total, value) => total + value);
  const [atHub, ...atLeaves] = jumps.map((jump) => jump / sum(jumps));
  const hub = (atHub + 0.85 * (1 - atHub)) / 1.85;
  return [hub, ...weights.map((weight, i) => 0.15 * atLeaves[i] + (0.85 * hub * weight) / sum(weights))];
}

const SOILS = 'the clay soil and the clay soil and the peat soil';

describe('textrank', () => {
  it('links neighbours once, however often they meet, and adds up a phrase’s words', () => {
    const [soil, clay, peat] = star([1, 1]);
    expect(scores('textrank', SOILS)).toEqual(close({ 'clay soil': clay + soil, 'peat soil': peat + soil }));
  });

  it('can keep only the phrases made of the best third of the words', () => {
    expect(Object.keys(scores('textrank', `${SOILS} in the soil`, { keptWords: 33 }))).toEqual(['soil']);
  });
});

describe('singlerank', () => {
  it('weighs a link by how often its words meet', () => {
    const [soil, clay, peat] = star([2, 1]);
    expect(scores('singlerank', SOILS, { window: 2 })).toEqual(
      close({ 'clay soil': clay + soil, 'peat soil': peat + soil }),
    );
  });

  it('counts stop words in the window', () => {
    const text = 'the clay in the soil of the marsh';
    const [soil, clay, marsh] = star([1, 1]);
    expect(scores('singlerank', text, { window: 6 })).toEqual(close({ soil, clay, marsh }));
    expect(scores('singlerank', text, { window: 7 }).soil).toBeCloseTo(1 / 3);
  });
});

describe('positionrank', () => {
  it('jumps to a word by the sum of its reciprocal positions', () => {
    const [soil, clay, peat] = star([2, 1], [1 / 3 + 1 / 7 + 1 / 11, 1 / 2 + 1 / 6, 1 / 10]);
    expect(scores('positionrank', SOILS, { window: 2 })).toEqual(
      close({ 'clay soil': clay + soil, 'peat soil': peat + soil }),
    );
  });
});

describe('expandrank', () => {
  const others = new Array<string>(18).fill('the harbour');
  const records = ['the clay soil and the peat soil', 'the harbour and the peat soil', ...others];

  it('adds a neighbour’s links, weighted by its cosine', () => {
    const [one, two, most] = [1, 2, 19].map((documents) => Math.log(21 / documents));
    const cosine = (3 * two * two) / Math.hypot(one, two, 2 * two) / Math.hypot(most, two, two);
    const [soil, clay, peat] = star([1, 1 + cosine]);
    // The harbour has no link, so it keeps only its jumps.
    const rest = 3 / (3 + 0.15);
    expect(scores('expandrank', records, { window: 2 })).toEqual(
      close({ 'peat soil': (peat + soil) * rest, 'clay soil': (clay + soil) * rest }),
    );
  });

  it('is SingleRank without neighbours', () => {
    expect(scores('expandrank', records, { neighbours: 0 })).toEqual(scores('singlerank', records));
  });
});

/** Phrases start at words 2, 6 and 10. */
const MARSH = 'the clay soil in the salt marsh and the peat soil';

describe('topicrank', () => {
  it('links topics by reciprocal distances, within its reach', () => {
    const [soil, clay, marsh] = star([1 / 3, 1 / 4]);
    expect(scores('topicrank', 'the clay in the soil is in the marsh', { reach: 6 })).toEqual(
      close({ soil, clay, marsh }),
    );
  });

  it('gives each topic’s first phrase before any other', () => {
    const found = scores('topicrank', MARSH);
    expect(Object.keys(found)).toEqual(['clay soil', 'salt marsh', 'peat soil']);
    expect(found).toMatchObject(close({ 'clay soil': 0.5, 'salt marsh': 0.5 }));
  });

  it('merges at an overlap of exactly a quarter, and not at a fifth', () => {
    expect(scores('topicrank', 'the clay soil and the wet peat soil')['clay soil']).toBe(1);
    expect(scores('topicrank', 'the red clay soil and the wet peat soil')['red clay soil']).toBeCloseTo(0.5);
  });

  it('clusters by any similarity', () => {
    const alike: Similarity = () =>
      toMatrix(
        [[1], [0], []].map((row) => ({
          indices: Int32Array.from(row),
          values: Float32Array.of(1).slice(0, row.length),
        })),
      );
    const [clay, marsh, peat] = rankTopics(collect([MARSH]).texts[0], phraseTopicOptions.parse({}), alike);
    expect([clay.score, peat.score]).toEqual([expect.closeTo(0.5), expect.closeTo(0.5)]);
    expect(marsh.score).toBeLessThan(0.2);
  });

  it('keeps the most frequent candidates, and then the earliest, where there are too many', () => {
    const nouns = 'clay soil marsh river harbour valley forest meadow island village lake hill hill'.split(
      ' ',
    );
    const found = scores('topicrank', `the ${nouns.join(' and the ')}`, { mostCandidates: 10 });
    expect(Object.keys(found).sort()).toEqual([...nouns.slice(0, 9), 'hill'].sort());
  });
});

describe('multipartiterank', () => {
  it.each([0, 1.1])('links only across topics, and boosts a topic’s first phrase by α = %s', (alpha) => {
    const [marsh, clay, peat] = star([1 / 4 + (alpha * Math.exp(1 / 2)) / 4, 1 / 4]);
    expect(scores('multipartiterank', MARSH, { alpha })).toEqual(
      close({ 'salt marsh': marsh, 'clay soil': clay, 'peat soil': peat }),
    );
  });
});
