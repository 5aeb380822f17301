import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packAnalysis, unpackAnalysis } from '../../../src/core/text/analysis';
import { foldCharacters } from '../../../src/core/text/characters';
import { packOffsets, unpackOffsets } from '../../../src/core/text/offsets';
import { Gap, isContentWord, Tag } from '../../../src/core/text/token';
import { analysed } from './support';

const sentences = (text: string) => {
  const { gaps, quote } = analysed(text);
  const starts = gaps.flatMap((gap, i) => (gap === Gap.Sentence ? [i] : []));
  return starts.map((start, i) => quote(start, starts[i + 1] ?? gaps.length));
};

describe('words', () => {
  it.each([
    [
      'GPT-3.5, C++ and R&D in the U.S. today',
      ['GPT', '3.5', 'C++', 'and', 'R&D', 'in', 'the', 'U.S.', 'today'],
    ],
    ['see https://example.org/a-b or a@example.org in sci.space now', ['see', 'or', 'in', 'now']],
    ['\\textbf{bold} Alzheimer’s', ['bold', "Alzheimer's"]],
    ['hy\u00adphen 👩‍🔬 ok', ['hyphen', 'ok']],
  ])('splits %j', (text, words) => expect(analysed(text).words).toEqual(words));

  it('parts an elided article from its noun', () => {
    expect(analysed("L’eau d'aujourd'hui", 'fr').words).toEqual(["L'", 'eau', "d'", "aujourd'hui"]);
  });

  it('segments Chinese into words, whatever the stated language', () => {
    for (const language of ['zh', 'en']) {
      const { words } = analysed('图书馆保存古籍。', language);
      expect(words.join('')).toBe('图书馆保存古籍');
      expect(words).toEqual(expect.arrayContaining(['保存', '古籍']));
    }
  });

  it('segments a long unbroken run as it does a short one', () => {
    expect(new Set(analysed('保存古籍在'.repeat(700), 'zh').words)).toEqual(new Set(['保存', '古籍', '在']));
  });

  it('folds ligatures and accents, and keeps offsets into the original', () => {
    const { lemmas, quote } = analysed('A ﬂood, a flood, a cafe\u0301, a café');
    expect(lemmas).toEqual(['a', 'flood', 'a', 'flood', 'a', 'café', 'a', 'café']);
    expect([quote(1, 2), quote(5, 6), quote(7, 8)]).toEqual(['ﬂood', 'cafe\u0301', 'café']);
  });

  it.each(['\n', '\r\n', ' \n  '])('rejoins a known word broken at %j, and no other', (end) => {
    const { words, quote } = analysed(`irri-${end}gation and cost-${end}benefit`);
    expect(words).toEqual(['irrigation', '', 'and', 'cost', 'benefit']);
    expect(quote(0, 2)).toBe(`irri-${end}gation`);
  });

  it('rejoins a word that the document has elsewhere', () => {
    expect(analysed('Les biblio-\nthèques et la bibliothèque', 'fr').words[1]).toBe('bibliothèques');
  });

  it('reads all of two million characters', () => {
    const { words } = analysed(`${'Peat stores carbon. '.repeat(100_000)}Needle`);
    expect([words.length, words.at(-1)]).toEqual([300_001, 'Needle']);
  });
});

describe('sentences', () => {
  it.each([
    ['See Fig. Two in St. Albans. They spoke.', ['See Fig. Two in St. Albans', 'They spoke']],
    ['It needs vitamin D. Sun helps.', ['It needs vitamin D', 'Sun helps']],
    ['A heading\nIts text', ['A heading', 'Its text']],
    ['METHODS: We asked.', ['METHODS', 'We asked']],
  ])('divides %j', (text, expected) => expect(sentences(text)).toEqual(expected));

  it('runs on over the end of a wrapped line', () => {
    expect(
      sentences('This line of prose is long enough to have been wrapped in New\nYork today'),
    ).toHaveLength(1);
  });
});

describe('English lemmas', () => {
  it.each([
    ['libraries', 'library'],
    ['LIBRARIES', 'library'],
    ['Armenians', 'Armenian'],
    ['Catholics', 'Catholic'],
    ['Israelis', 'Israeli'],
    ['LLMs', 'LLM'],
    ['embeddings', 'embedding'],
    ['analyses', 'analysis'],
    ['biases', 'bias'],
    ['viruses', 'virus'],
    ['caches', 'cache'],
    ['churches', 'church'],
    ['movies', 'movie'],
    ['potatoes', 'potato'],
    ['women', 'woman'],
    ['corpora', 'corpus'],
    ['behaviours', 'behavior'],
    ["God's", 'God'],
  ])('joins %s and %s', (a, b) => expect(analysed(a).lemmas).toEqual(analysed(b).lemmas));

  it.each([
    ['news', 'new'],
    ['AIDS', 'aid'],
    ['economics', 'economic'],
    ['training', 'train'],
    ['data', 'datum'],
    ['MaaS', 'maa'],
    ['cheque', 'check'],
  ])('keeps %s from %s', (a, b) => expect(analysed(a).lemmas).not.toEqual(analysed(b).lemmas));
});

describe('English tags', () => {
  it.each([
    ['The site remained a carbon sink for years', 'sink', Tag.Noun],
    ['Many drainage ditches appear on no map', 'ditches', Tag.Noun],
    ['We apply reinforcement learning to games', 'learning', Tag.Noun],
    ['The study compares depot charging and fuel', 'charging', Tag.Noun],
    ['Our results show that it works', 'show', Tag.Verb],
    ['Models generating text fail', 'generating', Tag.Verb],
    ['We rely on distributed computing', 'distributed', Tag.Participle],
    ['They moved to New York last year', 'New', Tag.ProperNoun],
    ['It is a new method', 'new', Tag.StopWord],
    ['It is NOT cheap', 'NOT', Tag.StopWord],
    ['a report by the WHO on malaria', 'WHO', Tag.ProperNoun],
    ['better in terms of cost', 'terms', Tag.StopWord],
  ])('in %j tags %s', (text, word, tag) => {
    const { words, tags } = analysed(text);
    expect(tags[words.indexOf(word)]).toBe(tag);
  });

  it.each([
    ['Sutter CHI 63 20 34 54', false],
    ["MAX>'AX>'AX>'AX>'AX>'AX>'AX", false],
    ['peat,bog,fen,mire,marsh,swamp', true],
    ['"peat", "bog", "fen", "mire", "marsh"', true],
    ['泥炭，沼泽，湿地，森林，草原，湖泊', true],
  ])('finds a subject in %j: %s', (text, expected) =>
    expect(analysed(text).tags.some(isContentWord)).toBe(expected),
  );
});

describe('acronyms', () => {
  const definitions = (text: string) => {
    const { definitions: found, quote } = analysed(text);
    return found.map(({ acronym, from, to }) => `${quote(acronym, acronym + 1)} = ${quote(from, to)}`);
  };

  it.each([
    ['We test large language models (LLMs) here', 'LLMs = large language models'],
    ['by self-supervised learning (SSL)', 'SSL = self-supervised learning'],
    ['the Food and Agriculture Organization (FAO)', 'FAO = Food and Agriculture Organization'],
    ['with mobility as a service (MaaS)', 'MaaS = mobility as a service'],
    ['of greenhouse gas (GHG) emissions', 'GHG = greenhouse gas'],
    ['an OPAC (online public access catalogue)', 'OPAC = online public access catalogue'],
  ])('finds the definition in %j', (text, expected) => expect(definitions(text)).toEqual([expected]));

  it.each(['a study in Boston (USA)', 'two baselines (BERT, GPT)', 'see the table (II)'])(
    'finds none in %j',
    (text) => {
      expect(definitions(text)).toEqual([]);
    },
  );
});

describe('any text', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(
      ' ',
      '-',
      '-\n',
      '\n\n',
      '. ',
      '(',
      ')',
      "'",
      '\u00ad',
      '\ud83d',
      'AB',
      'a b',
      'irri',
      'gation',
      '图书',
      'ﬂ',
      '3',
    ),
  );
  const text = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));

  it('gives ordered offsets that quote each word, and packs without loss', () => {
    fc.assert(
      fc.property(text, fc.constantFrom('en', 'fr', 'zh'), (input, language) => {
        const result = analysed(input, language);
        const { tokens, definitions, otherReadings, starts, ends, words, quote } = result;
        const rejoined = new Set(otherReadings.flatMap(({ at }) => [at, at + 1]));
        starts.forEach((start, i) => {
          expect(start).toBeGreaterThanOrEqual(ends[i - 1] ?? 0);
          expect(ends[i]).toBeGreaterThan(start);
          if (!rejoined.has(i)) expect(foldCharacters(quote(i, i + 1))).toBe(words[i]);
        });
        expect(unpackOffsets(packOffsets(result))).toEqual({ starts, ends });
        expect(unpackAnalysis(packAnalysis(result))).toEqual({ tokens, definitions, otherReadings });
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  it('packs offsets that are far apart', () => {
    const offsets = { starts: [127, 20_000, 19_000_000], ends: [255, 20_001, 19_000_080] };
    expect(unpackOffsets(packOffsets(offsets))).toEqual(offsets);
  });
});
