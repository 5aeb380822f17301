import { decode, encode } from 'cbor2';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Example, IndexingMethod } from '../../../src/core/indexing/method';
import { kea } from '../../../src/core/indexing/methods/kea';
import { maui } from '../../../src/core/indexing/methods/maui';
import { candidateOptions, candidatesOf } from '../../../src/core/indexing/pseudo-phrases/candidates';
import { featuresOf } from '../../../src/core/indexing/pseudo-phrases/features';
import { samplesOf } from '../../../src/core/indexing/pseudo-phrases/filtering';
import { restoreUsage } from '../../../src/core/indexing/pseudo-phrases/usage';
import { DCT, OWL, SKOS } from '../../../src/core/vocabulary/namespaces';
import { literal, type Triple } from '../../../src/core/vocabulary/terms';
import { farmingRecords, uriOf } from '../../support/indexing-data';
import { read, settingOf } from './support';

/** Each candidate's count, under its label. */
function counts(
  text: string,
  labels: string[],
  { language = 'en', more = [] as Triple[], options = {} } = {},
) {
  const document = read(text, language);
  const setting = settingOf(labels, more);
  const candidates = candidatesOf(document, setting, candidateOptions.parse(options));
  return Object.fromEntries(
    labels.flatMap((label) => {
      const candidate = candidates.get(setting.subjects.numberOf(uriOf(label))!);
      return candidate ? [[label, candidate.count]] : [];
    }),
  );
}

const DEFAULTS = candidateOptions.parse({});
const related = (a: string, b: string): Triple => [uriOf(a), SKOS.related, uriOf(b)];

describe('pseudo-phrases', () => {
  it.each([
    'algorithm efficiency',
    'the algorithms’ efficiency',
    'an efficient algorithm',
    'these algorithms are very efficient',
  ])('read “%s” as the paper does', (text) => {
    const labels = ['Algorithm efficiency', 'History of computer science'];
    expect(counts(text, labels)).toEqual({ 'Algorithm efficiency': 1 });
  });

  it.each([
    ['algorithms are very efficient', 'Algorithm efficiency', ''],
    ['soil, water', 'Soil water', ''],
    ['what they call ‘heavy soils’ water slowly', 'Soil water', ''],
    ['farmers associations', "Farmers' associations", "Farmers' associations"],
    ['EU rules on vitamin D', 'EU|Vitamin D|Vitamin C', 'EU|Vitamin D'],
    ['They lack vitamin A in winter', 'Vitamin A|Vitamins', 'Vitamin A|Vitamins'],
    ['A vitamin is a vitamin', 'Vitamin A|Vitamins', 'Vitamins'],
    ['a price cap', 'CAP', ''],
    ['CAP reform', 'CAP|Caps', 'CAP'],
    ['those who gave aid', 'WHO|AIDS|Aid', 'Aid'],
    ['what the WHO says of AIDS', 'WHO|AIDS|Aid', 'WHO|AIDS'],
    ['cranes nest here', 'Cranes (birds)|Cranes (machines)', 'Cranes (birds)|Cranes (machines)'],
    ['a school library', 'School libraries|Library schools', 'School libraries'],
    ['higher education', 'Education, Higher', 'Education, Higher'],
    ['an oat and a cap', 'OATS|WHEAT FLOUR|CAP', 'OATS'],
    ['the irri-\ngation canals', 'Irrigation canals|History of computer science', 'Irrigation canals'],
  ])('in “%s”, among %s, find “%s”', (text, labels, expected) => {
    expect(Object.keys(counts(text, labels.split('|'))).join('|')).toBe(expected);
  });

  it.each([
    ['fr', 'la qualité des eaux et la vitamine D', "Qualité de l'eau|Vitamine D", 'Vitamine C'],
    ['fr', 'LES POMMES DE TERRE', 'Pomme de terre', 'Pomme de pin'],
    ['de', 'in den Bibliotheken', 'Bibliothek', 'Archiv'],
    ['fi', 'kirjastossa on', 'kirjastot', 'arkistot'],
  ])('are found in %s: “%s”', (language, text, present, absent) => {
    expect(Object.keys(counts(text, [...present.split('|'), absent], { language })).join('|')).toBe(present);
  });

  it('count a non-descriptor for its descriptor, and one place once', () => {
    const more = ['Apiculture', 'Beekeeping methods'].map((label): Triple => [
      uriOf('Beekeeping'),
      SKOS.altLabel,
      literal(label, 'en'),
    ]);
    expect(counts('Apiculture, or beekeeping methods', ['Beekeeping'], { more })).toEqual({ Beekeeping: 2 });
  });

  it('match a label’s words in any order, with stop words between', () => {
    const words = ['soil', 'water', 'erosion', 'control'];
    const labels = [words.join(' '), 'one two three four five six seven'];
    const joints = fc.array(fc.constantFrom(' ', '-', ' of ', ' and '), { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(fc.shuffledSubarray(words, { minLength: 3 }), joints, (order, between) => {
        const found = counts(order.map((word, i) => word + between[i]).join(''), labels);
        expect(found).toEqual(order.length === 4 ? { [labels[0]]: 1 } : {});
      }),
      { seed: 5, numRuns: 40 },
    );
  });

  it('spread their counts as in the paper: 10 becomes 16, 1 becomes 11, and 0 becomes 10', () => {
    const once = ['wheat', 'barley', 'rye', 'maize', 'rice', 'millet'];
    const never = ['sorghum', 'spelt', 'teff', 'quinoa', 'oats'];
    const text = [...Array(10).fill('cereals'), ...once].join(', ');
    const more = [...once, ...never].map((name) => related('cereals', name));
    const labels = ['cereals', ...once, ...never, 'timber'];
    expect(counts(text, labels, { more, options: { spreadCounts: true } })).toEqual({
      cereals: 16,
      ...Object.fromEntries([...once.map((name) => [name, 11]), ...never.map((name) => [name, 10])]),
    });
    expect(counts(text, labels, { more, options: { minCount: 2 } })).toEqual({ cereals: 10 });
  });
});

const exampleOf = (text: string, gold: string[], more: Partial<Example> = {}): Example => ({
  document: read(text),
  gold: gold.map(uriOf),
  rejected: [],
  isWhole: true,
  ...more,
});

describe('features', () => {
  it('describe a candidate, whose one broader and four related terms make a degree of 5', () => {
    const others = ['peat', 'moss', 'heather', 'sundew'];
    const document = read('Here raised bogs hold peat, and raised bogs are wet');
    const setting = settingOf(
      ['raised bogs', 'wetlands', ...others],
      [
        [uriOf('raised bogs'), SKOS.broader, uriOf('wetlands')],
        ...others.map((o) => related('raised bogs', o)),
      ],
    );
    const { subjects } = setting;
    const usage = {
      documents: 7,
      uris: [uriOf('raised bogs')],
      matched: Uint32Array.of(1),
      given: Uint32Array.of(2),
    };
    const candidates = candidatesOf(document, setting, DEFAULTS);
    const [[, features]] = featuresOf(candidates, 10, subjects, restoreUsage(usage, subjects));
    expect(features).toEqual({
      ...{ tf: 0.2, idf: 2, tfIdf: 0.4, first: 0.1, last: 0.6, spread: 0.5, length: 2 },
      ...{ degree: 5, candidateDegree: 1, degreeRatio: 0.2, keyphraseness: 2 / 7 },
    });
  });

  it('leave a training document’s own matches and gold out', () => {
    const examples = [exampleOf('honey', ['honey']), exampleOf('honey', []), exampleOf('timber', ['timber'])];
    const setting = settingOf(['honey', 'timber']);
    const { samples } = samplesOf(examples, setting, DEFAULTS, ['keyphraseness', 'idf'], () => {});
    const [shared, alone] = [Math.log2(3 / 2), Math.log2(3)];
    expect(samples.values).toEqual(Float32Array.of(0, shared, 0.5, shared, 0, alone));
  });

  it('make no row of what an unfinished review has not judged', () => {
    const example = exampleOf('honey, timber, cheese', ['honey'], {
      rejected: [uriOf('cheese')],
      isWhole: false,
    });
    const setting = settingOf(['honey', 'timber', 'cheese']);
    expect([...samplesOf([example], setting, DEFAULTS, ['first'], () => {}).samples.labels]).toEqual([1, 0]);
  });
});

describe.each<IndexingMethod>([kea, maui])('$id', (method) => {
  const LABELS = `Research|Raised bogs|Fens|Salt marshes|Honey|Swarming|Pollination|Coppicing|Timber|Tree nurseries|Cheese|Milk yield|Pastures`;
  const labels = LABELS.split('|');
  const examplesOf = (count: number, seed: number) =>
    farmingRecords(count, seed).map(({ title, text, subjects }) =>
      exampleOf(`${title}\n\n${text}`, [], { gold: subjects }),
    );
  const train = (examples = examplesOf(60, 1)) =>
    method.train!(examples, settingOf(labels), method.options.parse({}), () => {}).learned;

  it('puts the subject first in new documents, from a stored model', () => {
    const examples = examplesOf(12, 2);
    const suggest = method.suggester(decode(encode(train())), settingOf(labels));
    expect(examples.map(({ document }) => suggest(document)[0].uri)).toEqual(
      examples.map(({ gold }) => gold[0]),
    );
  });

  it('learns the same each time, whatever the order of the vocabulary', () => {
    const reversed = settingOf(labels.toReversed());
    const again = method.train!(examplesOf(60, 1), reversed, method.options.parse({}), () => {});
    expect(again.learned).toEqual(train());
  });

  it('suggests a concept added after training, and scores the others as before', () => {
    const learned = train();
    const document = read('Notes on alpacas. This research is about alpacas and honey.');
    const before = method.suggester(learned, settingOf(labels))(document);
    const [first, ...rest] = method.suggester(learned, settingOf(['Alpacas', ...labels]))(document);
    expect(first.uri).toBe(uriOf('Alpacas'));
    expect(rest).toEqual(before);
  });

  it('carries what it learned of a merged concept to its heir', () => {
    const learned = train();
    const document = read('Notes on fens. This research is about fens.');
    const merged = settingOf(
      [...labels, 'Mires'],
      [
        [uriOf('Fens'), OWL.deprecated, literal('true', '')],
        [uriOf('Fens'), DCT.isReplacedBy, uriOf('Mires')],
      ],
    );
    const [fens, ...rest] = method.suggester(learned, settingOf(labels))(document);
    expect(method.suggester(learned, merged)(document)).toEqual([{ ...fens, uri: uriOf('Mires') }, ...rest]);
  });

  it('copes with documents that name nothing', () => {
    const [empty, honey] = [read(''), read('honey')];
    const suggest = method.suggester(train([exampleOf('nothing here', ['Honey'])]), settingOf(labels));
    expect(suggest(empty)).toEqual([]);
    expect(suggest(honey)).toEqual([{ uri: uriOf('Honey'), score: expect.toSatisfy(Number.isFinite) }]);
  });
});
