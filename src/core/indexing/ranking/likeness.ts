import { sum } from '../../evaluation/measures';
import { sigmoid } from '../../learning/logistic';
import { rowOf } from '../../learning/sparse';
import type { Sums } from '../../learning/sums';
import { addScaled, dot, normalise, vectorAt, type Vectors } from '../../meaning/vectors';
import { meantSubjects } from '../meaning/label-meaning';
import type { Experience } from './experience';
import type { Reading } from './reading';

export const MEANING_FEATURES = [
  ...(['byMeaning', 'resemblance'] as const),
  ...(['likeHead', 'likeOpening', 'likeBody', 'likeFound', 'likeVoted', 'likeNovelty'] as const),
  ...(['gistVotes', 'gistRidge', 'gistNearest', 'gistClosest'] as const),
];

const MOST = { byMeaning: 30, byRidge: 15 };
/** Stands for the logit of a subject that is neither named nor near. */
const UNLIKELY = -6;
/** How fast a neighbour's vote falls with its cosine. */
const SHARPNESS = 12;
const UNGIVEN = { votes: 0, ridge: 0, nearest: 0 };

type Weights = [subject: number, weight: number][];

export interface Likeness {
  /** Further candidates. */
  subjects: number[];
  /** In the order of `MEANING_FEATURES`. */
  featuresOf(subject: number): number[];
}

/** What embeddings say of a document's subjects. `voted` has the votes of the examples that share its words. */
export function likenessOf(
  { meaning, text, chances }: Reading,
  { gists, gold, isSeen }: Experience,
  voted: Sums,
): Likeness | undefined {
  if (!gists) return undefined;
  if (!meaning) throw new Error('A ranker that learned from embeddings was given a document without them.');
  const { head, opening, body, whole } = meaning.gist;
  const { vectors } = meaning.subjects;
  const meant = meantSubjects(meaning, text.found, chances);
  const { alike, novelty } = gists.recall(whole, isSeen);
  const closest = alike.at(0)?.similarity ?? 0;
  const shares = alike.map(({ similarity }) => Math.exp(SHARPNESS * (similarity - closest)));
  const total = sum(shares);
  const given = new Map<number, typeof UNGIVEN>();
  alike.forEach(({ example, similarity, weight }, i) => {
    for (const subject of rowOf(gold, example).indices) {
      const tally = given.get(subject) ?? { ...UNGIVEN, nearest: similarity };
      tally.votes += shares[i] / total;
      tally.ridge += weight;
      given.set(subject, tally);
    }
  });
  const found: Weights = Array.from(meant, ([subject, { logit }]) => [subject, sigmoid(logit)]);
  const byWords: Weights = Array.from(voted.places, (subject) => [subject, voted.values[subject]]);
  const byRidge: Weights = Array.from(given, ([subject, { ridge }]) => [subject, ridge]);
  const views = [head, opening, body, blend(vectors, found), blend(vectors, byWords), novelty];
  return {
    subjects: [...heaviest(found, MOST.byMeaning), ...heaviest(byRidge, MOST.byRidge)],
    featuresOf(subject) {
      const label = vectorAt(vectors, subject);
      const { logit = UNLIKELY, resemblance = 0 } = meant.get(subject) ?? {};
      const { votes, ridge, nearest } = given.get(subject) ?? UNGIVEN;
      const likes = views.map((view) => dot(view, label));
      return [
        logit,
        resemblance,
        ...likes,
        Math.sqrt(votes),
        Math.sqrt(Math.max(0, ridge)),
        nearest,
        closest,
      ];
    },
  };
}

function blend(vectors: Vectors, weights: Weights): Float32Array {
  const blended = new Float32Array(vectors.dimensions);
  for (const [subject, weight] of weights) addScaled(blended, vectorAt(vectors, subject), weight);
  return normalise(blended);
}

const heaviest = (weights: Weights, most: number): number[] =>
  weights
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([subject]) => subject);
