import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LabelMatcher } from '../../../src/core/text/label-matcher';
import { analysed } from './support';

function matches(labels: string[], text: string, language = 'en') {
  const document = analysed(text, language);
  const found = new LabelMatcher(labels, language, document.lexicon).match(document);
  return found.map(({ label, from, to }) => `${labels[label]}: ${document.quote(from, to)}`);
}

it.each<[string[], string, string[]]>([
  [['low carbon steel'], 'Low-carbon steels rust', ['low carbon steel: Low-carbon steels']],
  [['EU', 'Vitamin C', 'Vitamin D'], 'EU rules on vitamin D', ['EU: EU', 'Vitamin D: vitamin D']],
  [['CAP'], 'a price cap and CAP reform', ['CAP: CAP']],
  [['AIDS', 'Hearing'], 'hearing aids, AIDS', ['Hearing: hearing', 'AIDS: AIDS']],
  [['OATS', 'IRRIGATION'], 'oats need irrigation', ['OATS: oats', 'IRRIGATION: irrigation']],
  [['School libraries', 'Library schools'], 'a school library', ['School libraries: school library']],
  [['tax land', 'tax on land'], 'a tax on land', ['tax on land: tax on land']],
  [['water table'], 'Add water, table salt and water. Table two', []],
  [['Education, Higher'], 'see Education, higher', ['Education, Higher: Education, higher']],
  [['flood', 'café'], 'ﬂoods at the cafe\u0301', ['flood: ﬂoods', 'café: cafe\u0301']],
  [['model', 'models'], 'models, Model', ['models: models', 'model: Model']],
  [['', '…'], 'anything …', []],
])('finds %j in %j', (labels, text, expected) => expect(matches(labels, text)).toEqual(expected));

it('tries both readings of a word broken at a line end', () => {
  expect(matches(['drip irrigation'], 'drip irri-\ngation')).toEqual(['drip irrigation: drip irri-\ngation']);
  expect(matches(['cost-benefit analysis'], 'cost-\nbenefit analysis')).toHaveLength(1);
  // One is joined though the label is not, and the other is no known word.
  expect(matches(['data base'], 'a data-\nbase')).toEqual(['data base: data-\nbase']);
  expect(matches(['paludiculture'], 'on paludi-\nculture')).toEqual(['paludiculture: paludi-\nculture']);
});

it('matches stems and unspaced scripts', () => {
  expect(matches(['forêt tropicale'], 'des forêts tropicales', 'fr')).toEqual([
    'forêt tropicale: forêts tropicales',
  ]);
  expect(matches(['古籍'], '图书馆保存古籍。', 'zh')).toEqual(['古籍: 古籍']);
});

it('finds exactly what a search for each label in turn finds', () => {
  const words = (most: number) =>
    fc.array(fc.constantFrom('oak', 'elm', 'ash', 'yew'), { minLength: 1, maxLength: most });
  const labelList = fc.uniqueArray(
    words(3).map((label) => label.join(' ')),
    { maxLength: 12 },
  );
  fc.assert(
    fc.property(labelList, words(25), (labels, text) => {
      const document = analysed(text.join(' '));
      const expected = text.flatMap((_, from) =>
        [1, 2, 3]
          .map((length) => ({
            label: labels.indexOf(text.slice(from, from + length).join(' ')),
            from,
            to: from + length,
          }))
          .filter(({ label, to }) => label >= 0 && to <= text.length),
      );
      expect(new LabelMatcher(labels, 'en', document.lexicon).match(document)).toEqual(expected);
    }),
    { seed: 2, numRuns: 300 },
  );
});
