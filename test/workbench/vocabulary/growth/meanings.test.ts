import { describe, expect, test, vi } from 'vitest';
import type { ProposalList } from '../../../../src/contract/growth';
import { lacksTestModel, TEST_MODELS } from '../../../support/neural-model';
import { concept, growthProject } from './support';

const lacksModel = lacksTestModel();
if (!lacksModel) vi.stubEnv('HEADWORD_MODELS', TEST_MODELS);
const { call, corpus, vocabulary } = growthProject();

const family = (parent: string, ...children: string[]) =>
  concept(parent) + children.map((child) => concept(child, `skos:broader <x:${parent}>`)).join('');
const FAMILIES = [
  family('Fruit', 'Apples', 'Pears', 'Plums', 'Cherries'),
  family('Occupations', 'Physicians', 'Lawyers', 'Teachers'),
  family('Costs', 'Construction costs'),
];
const term = (text: string) => ({
  key: text,
  term: text,
  variants: [],
  language: 'en',
  count: 1,
  documents: 1,
});
const pairs = ({ proposals }: ProposalList) => proposals.map(({ from, to }) => `${from} > ${to}`);

describe.skipIf(lacksModel)('by meaning', { timeout: 60_000 }, () => {
  test('a term is offered a parent and a synonym that share no word with it, and Enter need not wait', async () => {
    const { shown, read } = await vocabulary(...FAMILIES);
    const about = (text: string) => ({ ...shown, source: null, term: term(text), byMeaning: 'en' });
    expect((await call('growth.advice', { ...about('peaches'), byMeaning: null })).broader).toEqual([]);
    expect((await call('growth.advice', about('peaches'))).broader[0]).toMatchObject({
      label: 'Fruit',
      isLikely: true,
    });
    expect((await call('growth.advice', about('doctors'))).synonymOf[0]).toMatchObject({
      label: 'Physicians',
      reason: 'close in meaning',
    });
    const { broader, synonymOf } = await call('growth.advice', about('quantum chromodynamics'));
    expect([...broader, ...synonymOf].filter(({ isLikely }) => isLikely)).toEqual([]);

    await call('growth.decide', { ...about('attorneys'), verdict: { type: 'synonym', of: { typed: '' } } });
    expect(JSON.stringify(await read('x:Lawyers'))).toContain('Attorneys');
  });

  test('advice follows edits, and only a new label is embedded', async () => {
    const { shown, held, edit, undo } = await vocabulary(...FAMILIES);
    const synonyms = async () =>
      (await call('growth.advice', { ...shown, source: null, term: term('automobiles'), byMeaning: 'en' }))
        .synonymOf;
    const cached = async () => (await call('neural.cache', {})).vectors;
    expect(await call('growth.meanings', held)).toEqual({ language: 'en', lacksModel: false });
    expect(await synonyms()).toEqual([]);
    const before = await cached();
    await edit({
      type: 'add-label',
      resource: 'x:Costs',
      label: { role: 'altLabel', text: 'Cars', language: 'en' },
    });
    expect(await synonyms()).toMatchObject([{ label: 'Costs', reason: 'close in meaning to “Cars”' }]);
    expect(await cached()).toBe(before + 1);
    await undo();
    expect(await synonyms()).toEqual([]);
  });

  test('near-duplicates and parents join the relations, and opposites do not', async () => {
    const loose = [
      'Building costs',
      'Peaches',
      'Vitamin C',
      'Vitamin D',
      'Supervised learning',
      'Unsupervised learning',
    ];
    const { held } = await vocabulary(...FAMILIES, ...loose.map((label) => concept(label)));
    const { synonyms, broader } = await call('growth.relations', { ...held, set: null, byMeaning: 'en' });
    expect(pairs(synonyms)).toEqual(['Building costs > Construction costs']);
    expect(synonyms.proposals[0].reasons[0].detail).toContain('close in meaning');
    expect(pairs(broader).sort()).toEqual(['Building costs > Costs', 'Peaches > Fruit']);
    expect(pairs((await call('growth.relations', { ...held, set: null })).synonyms)).toEqual([]);
  });

  test('a mapping by meaning is a close match, and is never accepted with the identical names', async () => {
    const ours = await vocabulary(
      ...['Building costs', 'Apples', 'Vitamin C'].map((label) => concept(label)),
    );
    const theirs = await vocabulary([...FAMILIES, concept('Vitamin D')].join('').replaceAll('<x:', '<y:'));
    const list = await call('growth.mappings', { ...ours.held, other: theirs.vocabulary, byMeaning: 'en' });
    expect(pairs(list)).toEqual(['Apples > Apples', 'Building costs > Construction costs']);
    expect(list.proposals[1].link.type).toBe('closeMatch');
    expect(await call('growth.mapSure', { ...ours.shown, other: theirs.vocabulary })).toEqual({ mapped: 1 });
  });

  test('a language that no model knows is left to spelling', async () => {
    const { held } = await vocabulary(concept('Moore').replace('@en', '@de'));
    expect(await call('growth.meanings', held)).toEqual({ language: null, lacksModel: true });
  });

  test('representativeness joins typed terms to a vocabulary’s, and names what is least covered', async () => {
    const target = await corpus(['Doctors eat apples.']);
    const { vocabulary: id } = await vocabulary(concept('Physicians'), concept('Apples'));
    const referenceList = (await call('lists.vocabularies', {})).find((one) => one.vocabulary === id);
    const asked = {
      ...target,
      keywords: ['doctors', 'apples'],
      reference: ['apples', 'taxation'],
      referenceList,
    };
    const { score, references, weakest } = (await call('selection.representativeness', asked))!;
    expect(references).toBe(3);
    expect(weakest.map(({ term }) => term)).toEqual(['taxation', 'Physicians', 'apples']);
    expect(weakest[1].nearest).toBe('doctors');
    expect(score).toBeCloseTo((weakest[0].similarity + weakest[1].similarity + 1) / 3, 3);
  });
});
