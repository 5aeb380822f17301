import { describe, expect, it } from 'vitest';
import { lda } from '../../../src/core/keyphrases/methods/lda';
import { topicalPageRank } from '../../../src/core/keyphrases/methods/topical-pagerank';
import { learnTopics, MOST_SAMPLED, topicOptions } from '../../../src/core/keyphrases/topic-model';
import { topicsOf } from '../../../src/core/keyphrases/topics';
import { Collection } from '../../../src/core/keyphrases/collection';
import { collect, extract } from './support';

const BOOKS = 'Libraries and the libraries of the libraries are for the books of the city.';
const SHIPS = 'The harbours are for the harbours and the ships.';
/** Two topics. In one, `libraries` is 3 words in 5. In the other, `harbours` is 2 in 3. */
const RECORDS = [...new Array<string>(20).fill(BOOKS), ...new Array<string>(20).fill(SHIPS)];
const MOSTLY_BOOKS = 'the harbours and the books and the city and the libraries';

const scores = (method: typeof lda | typeof topicalPageRank, options = {}) =>
  Object.fromEntries(
    extract(method, [MOSTLY_BOOKS, ...RECORDS], { options: { topics: 2, ...options } })[0].map(
      ({ term, score }) => [term, score],
    ),
  );

const near = (value: number) => expect.closeTo(value, 1.5);

describe('lda', () => {
  it('scores a word by its chance in the document’s mix of topics', () => {
    expect(scores(lda)).toMatchObject({ libraries: near(0.75 * 0.6), harbours: near(0.25 * (2 / 3)) });
  });

  it('or by its chance in its best topic', () => {
    expect(scores(lda, { wordScore: 'best-topic' })).toMatchObject({
      libraries: near(0.6),
      harbours: near(2 / 3),
    });
  });
});

describe('topical-pagerank', () => {
  it('jumps to a word by its chance in the document’s topics', () => {
    const chances = scores(lda);
    const total = Object.values(chances).reduce((sum, chance) => sum + chance);
    // All four words are linked, so each gets a third of what the others pass on.
    for (const [word, rank] of Object.entries(scores(topicalPageRank)))
      expect(rank).toBeCloseTo((0.15 * chances[word]) / total + (0.85 * (1 - rank)) / 3, 5);
  });
});

describe('the topics of a collection', () => {
  const topics = (records: string[], options = {}) =>
    topicsOf(collect(records).collection, options, () => {});

  it('have shares, words as they are written, and the units where they are strongest', () => {
    const [books, ships] = topics(RECORDS, { topics: 2 });
    expect([books.share, ships.share]).toEqual([near(5 / 8), near(3 / 8)]);
    expect(books.words.map(({ word }) => word).sort()).toEqual(['books', 'city', 'libraries']);
    expect(ships.words).toEqual([
      { word: 'harbours', weight: near(2 / 3) },
      { word: 'ships', weight: near(1 / 3) },
    ]);
    expect(ships.units.map(({ unit }) => RECORDS[unit])).toEqual(new Array(10).fill(SHIPS));
  });

  it('are the same for a seed', () => {
    expect(topics(RECORDS, { topics: 3 })).toEqual(topics(RECORDS, { topics: 3 }));
    expect(topics(RECORDS, { topics: 3, seed: 2 })).not.toEqual(topics(RECORDS, { topics: 3 }));
  });

  it('are none where there are no words', () => {
    expect([topics([]), topics(['of the'])]).toEqual([[], []]);
  });

  it('are learned from a bounded sample', () => {
    const words = Array.from({ length: 1000 }, (_, i) => `zone${i}x`).join(' ');
    const { collection, texts } = collect([words], 'fr');
    const copies = Array.from({ length: 300 }, () => ({ ...texts[0] }));
    const options = topicOptions.parse({ topics: 2, sweeps: 1 });
    const { sample } = learnTopics(new Collection(copies, collection.lexicon), options, () => {});
    expect(sample).toHaveLength(MOST_SAMPLED / 1000);
  });
});
