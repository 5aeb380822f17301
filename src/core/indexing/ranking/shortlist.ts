import { logitOf, sigmoid, type Logistic } from '../../learning/logistic';
import { rowOf } from '../../learning/sparse';
import type { Setting } from '../method';
import { finderFor } from '../subject-finder';
import type { Candidate } from './candidates';
import type { Experience } from './experience';

/** The first stage's logit comes first. The next set a candidate beside the document's other candidates. Its own follow. */
export const SHORTLIST_FEATURES = [
  ...['logit', 'rank', 'belowBest', 'total', 'broader', 'narrower', 'related', 'siblings'],
  ...['givenWith', 'givenApart', 'longer', 'shorter', 'overlapping'],
];

const SHORTLIST = 50;
/** A candidate is compared with this many of the best, each by this many of its examples. */
const LEADERS = 12;
const MOST_FOLLOWED = 60;

/** The best candidates by the first stage, described again for the second. */
export function shortlist(
  candidates: Candidate[],
  first: Logistic,
  language: string,
  setting: Setting,
  { gold, bySubject, isSeen }: Experience,
): Candidate[] {
  const { subjects } = setting;
  const words = finderFor(setting).wordsFor(language);
  const ranked = candidates
    .map(({ subject, features }) => {
      const logit = logitOf(first, features);
      return { subject, features, logit, chance: sigmoid(logit) };
    })
    .sort((a, b) => b.logit - a.logit || a.subject - b.subject)
    .slice(0, SHORTLIST);
  const chances = new Map(ranked.map(({ subject, chance }) => [subject, chance]));
  const chanceOf = (some: number[]): number =>
    some.reduce((sum, other) => sum + (chances.get(other) ?? 0), 0);
  const total = chanceOf([...chances.keys()]);
  const leaders = ranked.slice(0, LEADERS).map(({ subject, chance }) => {
    const examples = rowOf(bySubject, subject).indices.subarray(0, MOST_FOLLOWED).filter(isSeen);
    const together = new Map<number, number>();
    for (const example of examples)
      for (const other of rowOf(gold, example).indices) together.set(other, (together.get(other) ?? 0) + 1);
    const { broader } = subjects.linksOf(subject);
    return {
      subject,
      chance,
      uses: examples.length,
      together,
      stems: words.preferredStems(subject),
      broader,
    };
  });

  return ranked.map(({ subject, features, logit }, rank) => {
    const links = subjects.linksOf(subject);
    const stems = words.preferredStems(subject);
    let [sibling, givenWith, givenApart, longer, shorter, overlap] = [0, 0, 0, 0, 0, 0];
    for (const leader of leaders) {
      if (leader.subject === subject) continue;
      const together = leader.together.get(subject) ?? 0;
      givenWith += (leader.chance * together) / (leader.uses + 2);
      if (leader.broader.some((parent) => links.broader.includes(parent))) sibling += leader.chance;
      let shared = 0;
      for (const stem of stems) if (leader.stems.includes(stem)) shared++;
      if (shared === 0) continue;
      if (together === 0) givenApart += (leader.chance * leader.uses) / (leader.uses + 2);
      if (shared === stems.length) longer += leader.chance;
      else if (shared === leader.stems.length) shorter += leader.chance;
      else overlap += leader.chance;
    }
    const context = [
      logit,
      Math.log1p(rank),
      logit - ranked[0].logit,
      total,
      chanceOf(links.broader),
      chanceOf(links.narrower),
      chanceOf(links.related),
      sibling,
      Math.sqrt(givenWith),
      givenApart,
      longer,
      shorter,
      overlap,
    ];
    const all = new Float32Array(context.length + features.length);
    all.set(context);
    all.set(features, context.length);
    return { subject, features: all };
  });
}
