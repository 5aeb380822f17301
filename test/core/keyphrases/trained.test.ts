import { describe, expect, it } from 'vitest';
import { kea } from '../../../src/core/keyphrases/methods/kea';
import { maui } from '../../../src/core/keyphrases/methods/maui';
import { relevance } from '../../../src/core/keyphrases/methods/relevance';
import { tagger } from '../../../src/core/keyphrases/methods/tagger';
import { candidatesOf } from '../../../src/core/keyphrases/patterns';
import { countCandidates, featuresOf } from '../../../src/core/keyphrases/training/filtering';
import { tagsOf } from '../../../src/core/keyphrases/training/tags';
import { sampleOf, usesIn } from '../../../src/core/keyphrases/training/uses';
import { collect, extract, train } from './support';

const NOUNS = { pattern: 'noun-phrases', maxWords: 4 } as const;
const FOUR = [
  { text: 'The peat is in the bog.', keywords: ['peat'] },
  { text: 'The peat is under the heather.', keywords: ['peat'] },
  { text: 'The peat is in the bog.', keywords: ['bogs'] },
  { text: 'The bog has a ditch.', keywords: ['peat'] },
];

const THINGS = 'peat heather honey timber cheese barley granite salmon copper wool cider slate'.split(' ');
const thing = (i: number) => THINGS[i % THINGS.length];
const many = (record: (i: number) => { text: string; keywords: string[] }) =>
  Array.from({ length: 60 }, (_, i) => record(i));
const best = (...[method, text, learned]: [Parameters<typeof extract>[0], string, unknown]) =>
  extract(method, [text], { learned })[0][0].term;

describe('what training counts', () => {
  const { collection, examples } = collect(FOUR);
  const useOf = usesIn(countCandidates(examples, NOUNS, () => {}));
  const [peat, ditch] = ['peat', 'ditch'].map((term) => collection.keyOf(term, 'en'));

  it('leaves out the document that is being learned from, and phrases that were met once', () => {
    expect(useOf(peat)).toEqual({ inText: 3, asKeyword: 3, inBoth: 2 });
    expect(useOf(peat, new Set([peat]))).toEqual({ inText: 2, asKeyword: 2, inBoth: 1 });
    expect(useOf(peat, new Set())).toEqual({ inText: 2, asKeyword: 3, inBoth: 2 });
    expect(useOf(ditch).inText).toBe(0);
  });

  it('samples to a budget of words', () => {
    expect(sampleOf(examples, 7)).toEqual(sampleOf(examples, 100).slice(0, 2));
  });

  it('gives KEA’s and Maui’s features', () => {
    const [text] = collect(['The peat lies on more peat in the bog today.']).texts;
    const [phrase] = candidatesOf(text, NOUNS);
    expect(featuresOf(text, phrase, useOf(peat), 15)).toEqual({
      ...{ tf: 0.2, idf: 2, tfIdf: 0.4, first: 0.1, last: 0.5, spread: 0.4 },
      ...{ length: 1, keyphraseness: 3 },
    });
  });
});

it('kea learns where in a text the keyphrases stand', () => {
  const text = (i: number) => `The ${thing(i)} is with the ${thing(i + 1)} and the ${thing(i + 2)}.`;
  const [early, late] = [0, 2].map((place) =>
    train(
      kea,
      many((i) => ({ text: text(i), keywords: [thing(i + place)] })),
    ),
  );
  const fresh = 'The lichen is with the moss and the fern.';
  expect([best(kea, fresh, early), best(kea, fresh, late)]).toEqual(['lichen', 'fern']);
});

it('maui learns which phrases people choose, wherever they stand', () => {
  const records = many((i) => {
    const [a, b, c] = [0, 1, 2].map((step) => thing(i + step));
    return {
      text: `The ${a} is with the ${b} and the ${c}.`,
      keywords: [a, b, c].filter((one) => THINGS.indexOf(one) % 3 === 0),
    };
  });
  const learned = train(maui, records);
  expect(best(maui, 'The honey is with the timber and the cider.', learned)).toBe('timber');
  expect(best(maui, 'The salmon is with the honey and the peat.', learned)).toBe('peat');
});

it('relevance multiplies a phrase’s count by Robertson and Spärck Jones’s weight', () => {
  const [found] = extract(relevance, ['The peat is by the moss, and the moss is by the bog.'], {
    learned: train(relevance, FOUR),
  });
  expect(Object.fromEntries(found.map(({ term, score }) => [term, score]))).toEqual({
    // N = 4. For peat n = 3, R = 3 and r = 2; for bog n = 3, R = 1 and r = 1.
    peat: expect.closeTo(Math.log(2.5 / 1.5 / (1.5 / 0.5))),
    bog: expect.closeTo(Math.log(1.5 / 0.5 / (2.5 / 1.5))),
    moss: expect.closeTo(2 * Math.log(4.5 / 0.5)),
  });
});

describe('tagger', () => {
  it('tags the longest keyword at each place, and none across punctuation', () => {
    const text = 'Raised bog reserves hold peat. A raised bog is raised, bog or not.';
    const [example] = collect([{ text, keywords: ['raised bog', 'raised bog reserve', 'peat'] }]).examples;
    expect([...tagsOf(example)].map((tag) => 'OSBIE'[tag]).join('')).toBe('BIEOSOBEOOOOO');
  });

  it('finds a phrase that it has never seen, by the words round it', () => {
    const sentences = (a: string, b: string) => [`We ignore ${a} here.`, `We study ${b} here.`];
    const records = many((i) => {
      const [other, keyword] = [`${thing(i)} ${thing(i + 1)}`, `${thing(i + 5)} ${thing(i + 6)}`];
      const both = sentences(other, keyword);
      return { text: (i % 5 < 2 ? both.reverse() : both).join(' '), keywords: [keyword] };
    });
    expect(best(tagger, sentences('lichen growth', 'river gravel').join(' '), train(tagger, records))).toBe(
      'river gravel',
    );
  });
});
