import type { Neighbour } from '../../learning/neighbours';
import { largest, type SparseVector } from '../../learning/sparse';
import { Evidence } from '../evidence';
import { labelLogit } from '../label-score';
import type { LabelWords } from '../matching/label-words';
import type { Setting } from '../method';
import { senseFits } from '../senses';
import { finderFor } from '../subject-finder';
import { TEXT_FEATURES, textFeatures } from '../text-features';
import { Recollection, type Experience } from './experience';
import { likenessOf } from './likeness';
import type { Reading } from './reading';

export interface Candidate {
  subject: number;
  features: Float32Array;
}

export const CANDIDATE_FEATURES = [
  ...TEXT_FEATURES,
  ...(['byLabels', 'leastWord', 'meanWord', 'wordsPresent'] as const),
  ...(['given', 'isUnseen', 'idf', 'tfIdf', 'keyphraseness', 'surprise', 'familySurprise'] as const),
  ...(['givenUnfound', 'givenUnfoundIfUnnamed', 'linksGiven'] as const),
  ...(['linear', 'linearRoot', 'linearShare', 'linearByLabels', 'votes', 'ridge', 'ridgeShare'] as const),
  ...(['linkedRidge', 'nearestWith', 'nearest', 'matchedVotes', 'matchedRidge', 'localSurprise'] as const),
  ...([
    'openingVotes',
    'openingNearest',
    'meanOpeningWord',
    'openingWordsPresent',
    'leastWordVotes',
    'mostWordVotes',
  ] as const),
];

const MOST = { byLabels: 70, byLinear: 40, byRidge: 30 };
/** A subject's record counts as if it began with this many documents on which label matching was right. */
const SMOOTHING = 1.2;
const NO_EVIDENCE = new Evidence();
const { log, log1p, max, min, sqrt } = Math;

/** Chooses a document's candidates, from its labels and from the classifiers, and describes them. */
export class CandidateFinder {
  private readonly setting: Setting;
  private readonly experience: Experience;
  private readonly recollection: Recollection;
  /** The share of named subjects that were given. */
  private readonly meantShare: number;
  /** `foundRight` and `expected`, summed over a subject and its narrower ones. */
  private readonly families = new Map<number, [right: number, expected: number]>();

  constructor(setting: Setting, experience: Experience) {
    this.setting = setting;
    this.experience = experience;
    this.recollection = new Recollection(setting.subjects.uris.length);
    const total = (counts: Float32Array): number => counts.reduce((sum, count) => sum + count, 1);
    this.meantShare = total(experience.usage.meant) / (total(experience.usage.named) + 1);
  }

  find(reading: Reading, vector: SparseVector, nearest: Neighbour[]): Candidate[] {
    const { text, chances, counts, opening, language } = reading;
    const { subjects } = this.setting;
    const { usage } = this.experience;
    const recalled = this.recollection.recall(this.experience, vector, nearest, opening);
    const promise = chances.values.map((chance, i) => chance * this.surprise(chances.indices[i]));
    const byLabels = largest(promise, MOST.byLabels).map((i) => chances.indices[i]);
    const byLinear = recalled.linear.greatest(MOST.byLinear);
    const byRidge = recalled.ridge.greatest(MOST.byRidge);
    const bestLinear = recalled.linear.values[byLinear[0]] ?? 1;
    const bestRidge = recalled.ridge.values[byRidge[0]] ?? 1;
    const fits = senseFits(text.found, subjects, (subject) => usage.meant[subject]);
    const idfOf = (subject: number): number => log((usage.documents + 2) / (usage.named[subject] + 1));
    let mostTfIdf = 1;
    for (const [subject, { count }] of text.found) mostTfIdf = max(mostTfIdf, count * idfOf(subject));
    const words = finderFor(this.setting).wordsFor(language);
    const wordCounts = new Map<number, number>();
    counts.indices.forEach(
      (stem, i) => words.spread[stem] > 0 && wordCounts.set(stem, log1p(counts.values[i])),
    );
    const openingCounts = new Map(Array.from(opening.indices, (stem, i) => [stem, opening.values[i]]));
    // A subject that no neighbour has may share a word with one that they do have.
    const wordVotes = new Map<number, number>();
    for (const subject of recalled.votes.places)
      for (const stem of words.preferredStems(subject))
        wordVotes.set(stem, (wordVotes.get(stem) ?? 0) + recalled.votes.values[subject]);

    const likeness = likenessOf(reading, this.experience, recalled.votes);

    return [...new Set([...byLabels, ...byLinear, ...byRidge, ...(likeness?.subjects ?? [])])].map(
      (subject) => {
        const evidence = text.found.get(subject) ?? NO_EVIDENCE;
        const features = textFeatures({ subject, evidence, fit: fits.get(subject) ?? 1 }, text);
        const logit = labelLogit(features);
        const given = usage.given[subject];
        const givenUnfound = (given - usage.foundRight[subject]) / (given + 1);
        const links = subjects.linksOf(subject).all;
        const linear = max(0, recalled.linear.values[subject]);
        const ridge = max(0, recalled.ridge.values[subject]);
        const votes = recalled.votes.values[subject];
        const matchedVotes = recalled.matchedVotes.values[subject];
        const lent = words
          .preferredStems(subject)
          .map((stem) => sqrt(max(0, (wordVotes.get(stem) ?? 0) - votes)));
        features.push(
          logit,
          ...coverage(words, subject, wordCounts),
          log1p(given),
          Number(given === 0),
          idfOf(subject),
          sqrt((evidence.count * idfOf(subject)) / mostTfIdf),
          evidence.count > 0 ? log(this.keyphraseness(subject)) : 0,
          evidence === NO_EVIDENCE ? 0 : log(this.surprise(subject)),
          log(this.familySurprise(subject)),
          givenUnfound,
          evidence.count > 0 ? 0 : givenUnfound,
          log1p(links.reduce((sum, other) => sum + usage.given[other], 0)),
          recalled.linear.values[subject],
          sqrt(linear),
          linear / bestLinear,
          sqrt(linear) * max(0, logit + 6),
          sqrt(votes),
          sqrt(ridge),
          ridge / bestRidge,
          sqrt(links.reduce((sum, other) => sum + max(0, recalled.ridge.values[other]), 0)),
          recalled.nearest.values[subject],
          nearest.at(0)?.similarity ?? 0,
          sqrt(matchedVotes),
          recalled.matchedRidge.values[subject],
          log((votes + 0.03) / (matchedVotes + 0.03)),
          sqrt(recalled.openingVotes.values[subject]),
          recalled.openingNearest.values[subject],
          ...coverage(words, subject, openingCounts).slice(1),
          lent.length > 0 ? min(...lent) : 0,
          max(0, ...lent),
        );
        if (likeness) features.push(...likeness.featuresOf(subject));
        return { subject, features: new Float32Array(features) };
      },
    );
  }

  /** How often it was given when named, against the average. */
  private keyphraseness(subject: number): number {
    const { meant, named } = this.experience.usage;
    return (meant[subject] + 1 / 3) / (named[subject] * this.meantShare + 1 / 3);
  }

  /** How much more often it was right than label matching expected. */
  private surprise(subject: number): number {
    const { foundRight, expected } = this.experience.usage;
    return (foundRight[subject] + SMOOTHING) / (expected[subject] + SMOOTHING);
  }

  /** The same of its broader concepts and their other narrower ones: indexers treat countries, or species, alike. */
  private familySurprise(subject: number): number {
    const { subjects } = this.setting;
    const { foundRight, expected } = this.experience.usage;
    let [right, wanted] = [SMOOTHING, SMOOTHING];
    for (const parent of subjects.linksOf(subject).broader) {
      let family = this.families.get(parent);
      if (!family) {
        const members = [parent, ...subjects.linksOf(parent).narrower];
        const total = (counts: Float32Array): number =>
          members.reduce((sum, member) => sum + counts[member], 0);
        this.families.set(parent, (family = [total(foundRight), total(expected)]));
      }
      right += family[0] - foundRight[subject];
      wanted += family[1] - expected[subject];
    }
    return right / wanted;
  }
}

/** How much the document uses the words of a subject's labels, wherever they stand. */
function coverage(words: LabelWords, subject: number, counts: Map<number, number>): number[] {
  let [leastWord, meanWord, wordsPresent] = [0, 0, 0];
  for (const { stems } of words.labels[subject]) {
    let [least, sum, present, total] = [Infinity, 0, 0, 0];
    for (const stem of stems) {
      const count = counts.get(stem) ?? 0;
      const rarity = 1 / log(2 + words.spread[stem]);
      least = min(least, count);
      sum += count;
      present += rarity * min(1, count);
      total += rarity;
    }
    leastWord = max(leastWord, least);
    meanWord = max(meanWord, sum / stems.length);
    wordsPresent = max(wordsPresent, present / total);
  }
  return [leastWord, meanWord, wordsPresent];
}
