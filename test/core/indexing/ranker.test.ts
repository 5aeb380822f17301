import { describe, expect, it } from 'vitest';
import type { Example, IndexingMethod } from '../../../src/core/indexing/method';
import { classifier } from '../../../src/core/indexing/methods/classifier';
import { ranker } from '../../../src/core/indexing/methods/ranker';
import { seeded } from '../../../src/core/learning/random';
import { FARMING_TURTLE, farmingRecords, uriOf } from '../../support/indexing-data';
import { read, settingOf } from './support';

const NAMES = [...FARMING_TURTLE.matchAll(/prefLabel "(.+?)"/g)].map(([, name]) => name);

const examplesOf = (count: number, seed: number): Example[] =>
  farmingRecords(count, seed).map(({ title, text, subjects }) => ({
    document: read(`${title}\n\n${text}`),
    gold: subjects,
    rejected: [],
    isWhole: true,
  }));

const [TRAIN, TEST] = [examplesOf(60, 1), examplesOf(12, 2)];
const setting = settingOf(NAMES);

describe.each<IndexingMethod>([ranker, classifier])('$id', (method) => {
  const train = (examples: Example[]) => method.train!(examples, setting, method.options.parse({}), () => {});

  it('suggests the concept that is named and the one that never is, ahead of “Research”', () => {
    const suggest = method.suggester(train(TRAIN).learned, setting);
    const right = TEST.filter(({ document, gold }) =>
      suggest(document)
        .slice(0, 2)
        .every(({ uri }) => gold.includes(uri)),
    );
    expect(right.length).toBeGreaterThanOrEqual(11);
  });

  it('learns the same twice', () => {
    expect(train(TRAIN.slice(0, 20)).learned).toEqual(train(TRAIN.slice(0, 20)).learned);
  });

  it('does no better than chance on held-out gold that is noise', () => {
    const random = seeded(3);
    const noise = TRAIN.map((example) => ({
      ...example,
      gold: [uriOf(NAMES[Math.floor(random() * NAMES.length)])],
    }));
    const heldOut = [...train(noise).heldOut!];
    expect(heldOut).toHaveLength(60);
    expect(heldOut.filter(([{ gold }, [best]]) => best?.uri === gold[0]).length).toBeLessThan(12);
  });

  it('gives an empty document no confident subject', () => {
    const suggestions = method.suggester(train(TRAIN).learned, setting)(read(''));
    expect(suggestions).toEqual([]);
  });
});

it('learns from rejections in unfinished reviews', () => {
  const research = uriOf('Research');
  const scoreWith = (rejected: string[]) => {
    const examples = TRAIN.map((example, i) => (i < 4 ? example : { ...example, rejected, isWhole: false }));
    const { learned } = ranker.train!(examples, setting, { trees: 50 }, () => {});
    return ranker
      .suggester(
        learned,
        setting,
      )(TEST[0].document)
      .find(({ uri }) => uri === research)!.score;
  };
  expect(scoreWith([research])).toBeLessThan(scoreWith([]) / 2);
});
