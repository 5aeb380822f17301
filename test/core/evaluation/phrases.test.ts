import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseGridValues } from '../../../src/contract/grid-values';
import { estimateShare } from '../../../src/core/evaluation/bootstrap';
import { combinations, heldOutScores } from '../../../src/core/evaluation/grid';
import { meanMeasures } from '../../../src/core/evaluation/measures';
import { sortErrors } from '../../../src/core/evaluation/phrase-errors';
import { PhraseMatcher, type Matching } from '../../../src/core/evaluation/phrase-matching';
import { PhrasePlaces } from '../../../src/core/evaluation/phrase-places';
import { presenceOf } from '../../../src/core/evaluation/presence';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { collect } from '../keyphrases/support';

const keys = (phrases: string[], matching: Matching = 'stemmed', language = 'en', areStems = false) =>
  new PhraseMatcher(language, matching).read(phrases, areStems).map(({ key }) => key);

function read(text: string, matching: Matching = 'stemmed', language = 'en') {
  const { collection, texts } = collect([text], language);
  const matcher = new PhraseMatcher(language, matching);
  const places = new PhrasePlaces(texts[0].tokens, collection.lexicon.texts, matcher);
  const sort = (given: string[], gold: string[]) =>
    sortErrors(matcher.read(given), matcher.read(gold), places);
  return {
    count: (phrase: string) => places.count(matcher.read([phrase])[0].key),
    sort,
    kinds: (given: string[], gold: string[]) =>
      sort(given, gold).errors.map(({ phrase, kind }) => `${phrase}: ${kind}`),
  };
}

describe('matching', () => {
  test('ignores capitals, punctuation and how a letter is encoded, and endings unless it is exact', () => {
    const phrases = ['Raised bogs', 'raised-bog', '“raised  bog”', '—', 'ﬁeld café', 'field cafe\u0301'];
    expect(keys(phrases)).toEqual(['rais bog', 'field café']);
    expect(keys(phrases, 'exact')).toEqual(['raised bogs', 'raised bog', 'field café']);
  });

  test('stems by the document’s language, and leaves stems alone', () => {
    expect(keys(['chevaux', 'cheval'], 'stemmed', 'fr')).toHaveLength(1);
    expect(keys(['databas'], 'stemmed', 'en', true)).toEqual(keys(['databases']));
    expect(keys(['databas'])).not.toEqual(keys(['databases']));
  });

  test.skipIf(lacksSharedData('keyphrases/peers.tsv')).each(['inspec', 'semeval2010'])(
    'gives other programs’ phrases the published scorer’s F1 on %s',
    async (set) => {
      const { load, f1 } = await import(sharedData('../tools/score.mjs'));
      type Record = { id: string; keywords: (string | { term: string })[]; stemmed?: boolean };
      const matcher = new PhraseMatcher('en', 'stemmed');
      const keysOf = ({ keywords, stemmed }: Record) =>
        matcher
          .read(
            keywords.map((one) => (typeof one === 'string' ? one : one.term)),
            stemmed,
          )
          .map(({ key }) => key);
      const gold: Record[] = load(sharedData(`keyphrases/${set}.test.jsonl.gz`));
      for (const method of ['pke-TfIdf', 'pke-KPMiner', 'yake-official']) {
        const run: Record[] = load(sharedData(`keyphrases/peers/${set}.${method}.jsonl.gz`));
        const ranked = new Map(run.map((record) => [record.id, keysOf(record)]));
        const rankings = gold.map((record) => ({
          gold: new Set(keysOf(record)),
          ranked: ranked.get(record.id)!,
        }));
        for (const k of [5, 10]) expect(meanMeasures(rankings, k).f1).toBeCloseTo(f1(gold, run, k), 12);
      }
    },
  );
});

describe('presence', () => {
  test('needs whole words, in order, within a sentence', () => {
    const { count } = read('Raised bogs store carbon. Sinks of a raised bog are well-drained.');
    expect(['raised bog', 'well drained', 'bog raised', 'carbon sink', 'car'].map(count)).toEqual([
      2, 1, 0, 0, 0,
    ]);
    expect(read('Raised bogs store carbon.', 'exact').count('raised bog')).toBe(0);
    expect(read('我们研究自然语言处理的方法。', 'stemmed', 'zh').count('语言处理')).toBe(1);
  });

  test('gives IDP, ODP and RIO, and a ceiling that k lowers too', () => {
    const documents = [
      { gold: 4, present: 4 },
      { gold: 4, present: 2 },
    ];
    expect(presenceOf(documents, 10)).toMatchObject({
      idp: 0.75,
      odp: 0.25,
      rio: 3,
      ceiling: { recall: 0.75 },
    });
    expect(presenceOf(documents, 2).ceiling).toEqual({ recall: 0.5, f1: 2 / 3 });
    expect(presenceOf(documents.slice(0, 1), 2).rio).toBeNull();
  });
});

describe('errors', () => {
  const grid = read(
    'Querying multiple registries is slow. UDDI registries list each service. Proxy registries forward a query to UDDI registries. Proxy registries hide the service.',
  );

  test('are sorted as the paper sorts its examples', () => {
    expect(grid.kinds(['querying multiple', 'querying multiple registries', 'service'], [])).toEqual([
      'querying multiple: syntactic',
      'querying multiple registries: other-wrong',
      'service: frequency',
    ]);
    expect(grid.sort(['UDDI registries'], ['UDDI registries', 'proxy registries']).errors).toEqual([
      { kind: 'semantic', phrase: 'proxy registries', related: 'UDDI registries' },
    ]);
  });

  test('are sorted into Hasan and Ng’s kinds', () => {
    const { kinds } = read(
      'The Olympic games began. The Olympic movement wants drug testing at the Olympic games, says the International Olympic Committee (IOC). A sprinter was banned.',
    );
    const gold = ['Olympic games', 'International Olympic Committee', 'testing of drugs', 'sprinter'];
    expect(kinds(['Olympic games', 'games', 'Olympic movement', 'IOC', 'drug testing'], gold)).toEqual([
      'games: frequency',
      'games: redundancy',
      'Olympic movement: overgeneration',
      'IOC: evaluation',
      'drug testing: evaluation',
      'International Olympic Committee: infrequency',
      'testing of drugs: absent',
      'sprinter: infrequency',
    ]);
  });

  test('take in every wrong and missed phrase, and no right one', () => {
    const words = fc.array(fc.constantFrom('uddi', 'proxy', 'registry', 'query', 'slow', 'bog'), {
      minLength: 1,
      maxLength: 3,
    });
    const phrases = fc.uniqueArray(words.map((some) => some.join(' ')));
    fc.assert(
      fc.property(phrases, phrases, (given, gold) => {
        const { errors, wrong, missed } = grid.sort(given, gold);
        const atFault = new Set(given).symmetricDifference(new Set(gold));
        expect(new Set(errors.map(({ phrase }) => phrase))).toEqual(atFault);
        expect(wrong + missed).toBe(atFault.size);
      }),
      { seed: 1 },
    );
  });

  test('have the paper’s interval where they are independent, and a wider one where they come in clumps', () => {
    const reach = (documents: number, each: number) => {
      const parts = Array.from({ length: documents }, (_, i) => (i < 0.45 * documents ? each : 0));
      const { low, high } = estimateShare(parts, Array(documents).fill(each), 1);
      return (high - low) / 2;
    };
    expect(reach(1175, 1)).toBeCloseTo(0.0285, 2);
    expect(reach(47, 25)).toBeGreaterThan(0.1);
  });
});

describe('a grid', () => {
  test('has every combination, as many as the paper’s table 3 gives KP-Miner', () => {
    const typed = {
      sigma: '2.8, 3.0, 3.2, 3.4, 3.6, 3.8',
      alpha: '2,2; 2,3; 2,4',
      lasf: '2–5',
      cutoff: '400 600 800 1000 1200 1400',
    };
    const cells = combinations(
      Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, parseGridValues(text)])),
    );
    expect(new Set(cells.map((cell) => JSON.stringify(cell))).size).toBe(6 * 3 * 4 * 6);
    expect(cells[1]).toEqual({ sigma: 2.8, alpha: 2.2, lasf: 2, cutoff: 600 });
    expect(parseGridValues('noun-phrases,TRUE, 1 .. 2,2,')).toEqual(['noun-phrases', true, 1, 2]);
  });

  test('gives no credit for a cell that wins only on the documents that chose it', () => {
    const folds = [
      [0, 2],
      [1, 3],
    ];
    const lucky = [
      [1, 0, 1, 0],
      [0, 1, 0, 1],
    ];
    expect(heldOutScores(lucky, folds)).toEqual([0, 0, 0, 0]);
    expect(
      heldOutScores(
        [
          [0, 0, 0, 0],
          [1, 2, 3, 4],
        ],
        folds,
      ),
    ).toEqual([1, 2, 3, 4]);
  });
});
