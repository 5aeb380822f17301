import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countCandidates, type CandidateRequest } from '../../../src/core/candidates/count-candidates';
import { Counter } from '../../../src/core/candidates/counting-plan';
import { TermFinder } from '../../../src/core/candidates/find-terms';
import { spell } from '../../../src/core/candidates/spelling';
import { survey } from '../../../src/core/candidates/survey';
import { Analyser } from '../../../src/core/text/analyse';
import { Lexicon } from '../../../src/core/text/lexicon';

type Options = Partial<Omit<CandidateRequest, 'context'>> & { context?: string[]; language?: string };

async function count(texts: string[], { context = [], language = 'en', ...options }: Options = {}) {
  const lexicon = new Lexicon();
  const analyser = new Analyser(lexicon);
  const analyse = (text: string) => ({ ...analyser.analyse(text, language), language });
  const target = texts.map(analyse);
  const others = context.map(analyse);
  const candidates = await countCandidates(
    {
      lexicon,
      target,
      context: {
        surveys: async () => [survey(others)],
        count: (plan) => async () => {
          const counts = new Int32Array(plan.worth.length);
          new Counter(structuredClone(plan), lexicon).countPart(0, others, counts);
          return counts;
        },
      },
      sources: { nounPhrases: true, mined: false },
      supplied: [],
      required: [],
      minDf: 2,
      ...options,
    },
    () => {},
  );
  const terms = new Map(
    candidates.terms.map((candidate, term) => {
      const { term: shown, variants } = spell(candidates, term);
      return [shown, { ...candidate, variants: variants.map(({ text }) => text).sort() }];
    }),
  );
  return { candidates, terms, names: [...terms.keys()] };
}

const LIST_ONLY = { nounPhrases: false, mined: false };

describe('variants', () => {
  it('makes one term of an acronym, its plural and its long form in any case', async () => {
    const { terms, names } = await count(
      [
        'We evaluate large language models (LLMs) on puzzles.',
        'An LLM can fail, and a large language model can lie.',
        'Why Large Language Models Forget\n\nThey tuned LLMs at home.',
        'Critics distrust large language models.',
      ],
      { context: ['Nobody uses LLMs or a large language model there.'] },
    );
    expect(names).toEqual(['large language models']);
    expect(terms.get('large language models')).toMatchObject({
      count: 7,
      documents: 4,
      contextCount: 2,
      variants: ['LLM', 'LLMs', 'Large Language Models', 'large language model', 'large language models'],
    });
  });

  it('lets a document keep its own sense of an acronym', async () => {
    const { terms } = await count([
      'We study information retrieval (IR).',
      'They teach information retrieval (IR).',
      'Many like information retrieval (IR).',
      'Few avoid IR.',
      'It uses image restoration (IR), and the IR is quick.',
      'We sell image restoration.',
    ]);
    expect(terms.get('information retrieval')?.count).toBe(7);
    expect(terms.get('image restoration')?.count).toBe(4);
  });

  it('expands an acronym inside a phrase, and shows one that is seldom spelled out as it is', async () => {
    const { terms } = await count([
      'We cut greenhouse gas (GHG) emissions.',
      'Farms report GHG emissions.',
      'Bogs lower greenhouse gas emissions.',
      'It names the European Union (EU).',
      ...['joined', 'left', 'praised'].map((verb) => `They ${verb} the EU.`),
    ]);
    expect(terms.get('GHG emissions') ?? terms.get('greenhouse gas emissions')).toMatchObject({ count: 2 });
    expect(terms.get('EU')?.variants).toEqual(['EU', 'European Union']);
  });

  it.each([
    ['Armenians', ['He met the Armenians.', 'She is an Armenian.', 'We know many Armenians.']],
    [
      'low-carbon steel',
      ['We weld low-carbon steel.', 'They cast low carbon steel.', 'It is low-carbon steel.'],
    ],
    [
      'rural libraries',
      ['Rural libraries are few.', 'Rural libraries were shut.', 'We fund rural libraries.'],
    ],
    ['training data', ['We lack training data.', 'They sell training data.', 'Training data is dear.']],
    ['pretraining', ['The pretraining is slow.', 'We skip the pre-training.', 'It needs some pretraining.']],
    ['New York', ['We saw New York.', 'New York is large.', 'She left New York.']],
    ['BERT', ['We use BERT.', 'BERT is old.', 'They prefer BERT.']],
    ['vitamin D', ['Take vitamin D.', 'Fish has vitamin D too.', 'We lack vitamin D in winter.']],
    ['vitamin D', ['Children Lack Vitamin D', 'We take vitamin D.', 'Vitamin D in Winter']],
    ['AI', ['Teaching With AI', 'How AI Changed', 'We fear AI.']],
    ['E. coli', ['We found E. coli.', 'It kills E. coli too.', 'E. coli is common.']],
    ['AI', ['We fear AI.', 'AI is here.', 'They fund AI.']],
    ['flood', ['A ﬂood came.', 'The flood fell.', 'We saw a flood.']],
    ['irrigation', ['We need irri-\ngation.', 'They pay for irrigation.', 'It lacks irriga-\r\ntion.']],
    ['paludiculture', ['We try paludi-\nculture.', 'They fund paludiculture.', 'It suits paludi-\nculture.']],
    [
      'cost-benefit analysis',
      [
        'Do a cost-\nbenefit analysis.',
        'A cost-\nbenefit analysis is due.',
        'See the cost benefit analysis.',
      ],
    ],
  ])('shows one term, %s', async (term, texts) => {
    const { terms, names } = await count(texts);
    expect(names).toEqual([term]);
    expect(terms.get(term)?.count).toBe(3);
  });
});

describe('fragments', () => {
  it.each([
    [
      'fine-grained sentiment analysis',
      ['We do fine-grained sentiment analysis.', 'It aids fine grained sentiment analysis.'],
    ],
    ['state of the art', ['It is the state of the art.', 'We beat the state of the art here.']],
    ['state-of-the-art', ['It is the state-of-the-art.', 'We beat the state of the art here.']],
  ])('leaves no part of %s', async (term, texts) => expect((await count(texts)).names).toEqual([term]));

  it('does not take a modifier for a term', async () => {
    expect((await count(['We use real-world maps.', 'They like real-world tasks.'])).names).toEqual([]);
  });

  it('finds the words of a list that has no commas', async () => {
    const texts = ['peat oak elm ash yew pine fir birch', 'peat salt iron zinc tin gold copper clay'];
    expect((await count(texts)).names).toEqual(['peat']);
  });

  it('crosses neither punctuation nor a stop word', async () => {
    const { names } = await count([
      'They put a tax on land.',
      'We oppose a tax on land.',
      'It is a tax, land or not.',
    ]);
    expect(names).toEqual(['land', 'tax']);
  });

  it('keeps a theist from becoming an atheist', async () => {
    const { terms } = await count([
      'He is an atheist.',
      'She met an atheist and a theist.',
      'I am a theist.',
    ]);
    expect([terms.get('atheist')?.count, terms.get('theist')?.count]).toEqual([2, 2]);
  });

  it('gives the words of a phrase that is too rare back to other terms, in the context too', async () => {
    const texts = ['We saw the deep peat bank wall.', 'It is the deep peat bank wall.', 'A bank wall fell.'];
    const { names, terms } = await count([...texts, 'The wall is old.', 'Mind the wall.'], {
      context: ['A bank wall.'],
    });
    expect(names).toEqual(['deep peat bank wall', 'wall']);
    expect(terms.get('wall')).toMatchObject({ count: 3, contextCount: 1 });
  });
});

describe('boilerplate', () => {
  const posts = Array.from({ length: 8 }, (_, i) => `Post ${i} is about hockey.`);
  const LICENCE = 'This work is shared under the Example Licence.';

  it('counts a shared sentence once, in the target and the context together', async () => {
    const signed = posts.map((post) => `${post}\n\n${LICENCE}`);
    const { terms, candidates } = await count(signed.slice(0, 3), { context: signed.slice(3), minDf: 1 });
    expect(terms.get('Example Licence')).toMatchObject({ count: 1, contextCount: 0 });
    expect(terms.get('hockey')).toMatchObject({ count: 3, contextCount: 5 });
    expect(candidates.repeatedSentences).toBe(2);
  });

  it('drops a signature that has no full stop, for supplied terms too', async () => {
    const signed = posts.map((post) => `${post}\n--\nExample Signatory\nExample Polytechnic`);
    expect((await count(signed)).names).not.toContain('Example Signatory');
    expect((await count(signed, { sources: LIST_ONLY, supplied: ['signatory', 'hockey'] })).names).toEqual([
      'hockey',
    ]);
  });

  it('keeps records that are the same throughout', async () => {
    expect((await count(Array(8).fill('Annual rainfall'))).terms.get('Annual rainfall')?.count).toBe(8);
  });
});

describe('mining', () => {
  it.each([
    [
      'fr',
      'pommes de terre',
      ['On cultive des pommes de terre ici.', 'Les pommes de terre germent.', 'Une pomme de terre pourrit.'],
    ],
    [
      'de',
      'öffentliche Bibliotheken',
      [
        'Wir fördern öffentliche Bibliotheken.',
        'Für öffentliche Bibliotheken gilt das.',
        'Die öffentliche Bibliothek schließt.',
      ],
    ],
    [
      'fi',
      'yleiset kirjastot',
      [
        'Nyt yleiset kirjastot lainaavat.',
        'Myös yleiset kirjastot auttavat.',
        'Tuemme yleisen kirjaston työtä.',
      ],
    ],
    ['zh', '图书馆', ['图书馆保存古籍。', '学生喜欢图书馆。', '我们在图书馆学习。']],
  ])('finds a phrase in %s, and not its parts', async (language, term, texts) => {
    const { terms, names } = await count(texts, { language });
    expect(names).toEqual([term]);
    expect(terms.get(term)?.count).toBe(3);
  });

  it('does not take an adjective for a term because of one heading', async () => {
    const texts = [
      'Ours is pre-trained.',
      'It was pre-trained too.',
      'All are pre-trained.',
      'We like the Pre-Trained.',
    ];
    expect((await count(texts, { sources: { nounPhrases: false, mined: true } })).names).toEqual([]);
  });

  it('finds in English a phrase that the tags hide', async () => {
    const texts = ['Towns want charging points.', 'Charging points are few.', 'We need charging points too.'];
    expect((await count(texts, { sources: { nounPhrases: false, mined: true } })).names).toEqual([
      'charging points',
    ]);
  });
});

describe('supplied lists', () => {
  const texts = [
    'A tax on land hurts rural libraries.',
    'The rural library and the town library pay a tax on land.',
  ];

  it('is the only source, shown as written, with the longest entry counted', async () => {
    const supplied = ['Rural Library', 'library', 'Tax on land', 'absent'];
    const { terms } = await count(texts, { sources: LIST_ONLY, supplied, minDf: 1, context: ['Libraries.'] });
    expect([...terms].map(([term, { count: n, contextCount }]) => [term, n, contextCount])).toEqual([
      ['Rural Library', 2, 0],
      ['Tax on land', 2, 0],
      ['library', 1, 1],
    ]);
  });

  it('counts an entry that opens a compound, but not one inside it', async () => {
    const { names } = await count(['A peat-based, state-of-the-art soil.'], {
      sources: LIST_ONLY,
      supplied: ['peat', 'art'],
      minDf: 1,
    });
    expect(names).toEqual(['peat']);
  });

  it('combines with noun phrases, without counting a term twice', async () => {
    const { terms, names } = await count(texts, { supplied: ['RURAL LIBRARIES', 'tax on land'] });
    expect(names).toEqual(['RURAL LIBRARIES', 'tax on land']);
    expect(terms.get('RURAL LIBRARIES')?.count).toBe(2);
  });

  it('keeps a required term that is too rare to be a candidate', async () => {
    expect((await count(texts, { required: ['town library'] })).names).toContain('town library');
  });
});

it('finds a term from any way of typing it', async () => {
  const { candidates, names } = await count(['We test large language models (LLMs).', 'They fear LLMs.']);
  const finder = new TermFinder(candidates);
  for (const typed of ['LLM', 'llms', 'Large-Language Model']) expect(finder.find(typed), typed).toEqual([0]);
  expect([names.length, finder.find('language')]).toEqual([1, []]);
});

it('counts each word once at most, and a text alike as target and as context', async () => {
  const word = fc.constantFrom(
    'peat',
    'bog',
    'bogs',
    'raised',
    'water',
    'table',
    'of',
    'the',
    'deep',
    '-',
    ',',
    '(WT)',
    'WT',
    '. A',
  );
  const text = fc.array(word, { maxLength: 30 }).map((words) => words.join(' ').replaceAll(' - ', '-'));
  await fc.assert(
    fc.asyncProperty(
      fc.array(text, { minLength: 1, maxLength: 2 }),
      fc.boolean(),
      fc.integer({ min: 1, max: 2 }),
      async (texts, mined, minDf) => {
        const { candidates } = await count(texts, {
          context: texts,
          sources: { nounPhrases: true, mined },
          minDf,
          supplied: ['of the bog'],
        });
        const { size, document, from, to } = candidates.occurrences;
        for (let i = 1; i < size; i++)
          if (document[i] === document[i - 1]) expect(from[i]).toBeGreaterThanOrEqual(to[i - 1]);
        for (const term of candidates.terms) {
          expect(term.documents).toBeGreaterThanOrEqual(minDf);
          expect(term.contextCount).toBe(term.count);
        }
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});
