import { boostByFolds, boostedChance } from '../../learning/boost-by-folds';
import type { BoostedTrees } from '../../learning/boosted-trees';
import { fitLogistic, type Logistic } from '../../learning/logistic';
import { Samples } from '../../learning/samples';
import { largest, rowOf, toMatrix, type SparseVector } from '../../learning/sparse';
import { partsOf, type Progress } from '../../progress';
import { ClassifierTrainer } from '../classifying/trainer';
import { bestFirst, isRightFor, type Example, type Setting, type Suggestion, type Training } from '../method';
import { finderFor } from '../subject-finder';
import type { Subjects } from '../subjects';
import { foldExamples, storeSubjects, verdictsOf } from '../training';
import { CANDIDATE_FEATURES, CandidateFinder, type Candidate } from './candidates';
import { NEIGHBOURS, type Experience, type StoredExperience } from './experience';
import { GistMemory, storeGists } from './gist-memory';
import { MEANING_FEATURES } from './likeness';
import { openingSearch, storeOpenings } from './openings';
import { read, type Reading } from './reading';
import { shortlist, SHORTLIST_FEATURES } from './shortlist';
import { countUsage, emptyUsage, sumUsage } from './usage';

export interface Ranker {
  experience: StoredExperience;
  first: Logistic;
  trees: BoostedTrees[];
}

/** An example as it looks to a model that has not seen its fold. */
interface Trial {
  example: Example;
  fold: number;
  experience: Experience;
  candidates: Candidate[];
}

type Prior = Partial<Record<(typeof CANDIDATE_FEATURES | typeof MEANING_FEATURES)[number], number>>;

const FOLDS = 5;
const MOST_CHANCES = 60;
const BOOSTING = { depth: 5, rate: 0.06, ridge: 40, leastWeight: 3, rowShare: 0.7, featureShare: 0.25 };

/** The first stage starts from these weights, and leaves them only as far as the examples bear out. */
const PRIOR: Prior = {
  byLabels: 0.55,
  fit: 1,
  tfIdf: 0.8,
  surprise: 0.6,
  givenUnfound: 0.8,
  linear: 4,
  votes: 1,
  ridge: 1.5,
  resemblance: 6,
};
const PRIOR_STRENGTH = 100;

export const suggestionsOf = (
  candidates: Candidate[],
  trees: BoostedTrees[],
  { uris }: Subjects,
): Suggestion[] =>
  bestFirst(
    candidates.map(({ subject, features }) => ({
      uri: uris[subject],
      score: boostedChance(trees, features),
    })),
  );

export function trainRanker(
  examples: Example[],
  setting: Setting,
  trees: number,
  progress: Progress,
): Training<Ranker> {
  const { subjects } = setting;
  const [trying, boosting] = partsOf(progress, [4, 1]);
  const { trials, stored } = tryExamples(examples, setting, trying);
  const prior = [...CANDIDATE_FEATURES, ...(stored.gists ? MEANING_FEATURES : [])].map(
    (name) => PRIOR[name] ?? 0,
  );
  const first = fitLogistic(samplesOf(trials, prior.length, subjects).samples, PRIOR_STRENGTH, prior);
  for (const trial of trials)
    trial.candidates = shortlist(
      trial.candidates,
      first,
      trial.example.document.language,
      setting,
      trial.experience,
    );
  const { samples, folds } = samplesOf(trials, SHORTLIST_FEATURES.length + prior.length, subjects);
  const bag = boostByFolds(samples, folds, FOLDS, { ...BOOSTING, trees }, boosting);
  return {
    learned: { experience: stored, first, trees: bag },
    heldOut: new Map(
      trials.map(({ example, fold, candidates }) => [
        example,
        suggestionsOf(candidates, [bag[fold]], subjects),
      ]),
    ),
  };
}

function samplesOf(
  trials: Trial[],
  width: number,
  { uris }: Subjects,
): { samples: Samples; folds: number[] } {
  const samples = new Samples(width);
  const folds: number[] = [];
  for (const { example, fold, candidates } of trials) {
    for (const { subject, features } of candidates) {
      const isRight = isRightFor(example, uris[subject]);
      if (isRight === undefined) continue;
      samples.add(features, isRight);
      folds.push(fold);
    }
  }
  return { samples, folds };
}

/** Whatever is drawn from gold leaves out the example's own fold, or the trees would learn to trust it too much. */
function tryExamples(
  examples: Example[],
  setting: Setting,
  progress: Progress,
): { trials: Trial[]; stored: StoredExperience } {
  const { subjects } = setting;
  const size = subjects.uris.length;
  const [reading, comparing, ...fitting] = partsOf(progress, [6, 1, ...Array<number>(FOLDS + 1).fill(1)]);
  const { foldOf, tried } = foldExamples(examples.length, FOLDS);
  const verdicts = examples.map((example) => verdictsOf(example, subjects));
  const usages = Array.from({ length: FOLDS }, () => emptyUsage(size));
  const readings = new Map<number, Reading>();
  const isTried = new Set(tried);
  const brief = examples.map(({ document }, example) => {
    reading(example / examples.length);
    const whole = read(document, setting);
    countUsage(usages[foldOf[example]], whole, verdicts[example]);
    if (isTried.has(example)) readings.set(example, whole);
    return { counts: whole.counts, opening: whole.opening, chances: strongest(whole.chances) };
  });
  const counts = brief.map((each) => each.counts);
  const { stems } = finderFor(setting);
  const openings = storeOpenings(
    brief.map((each) => each.opening),
    stems,
  );
  const openingLike = openingSearch(openings, stems);
  const trainer = new ClassifierTrainer(counts, verdicts, stems, size, comparing);
  const { gold, bySubject, neighbours, terms, vectors } = trainer;
  const chances = toMatrix(brief.map((each) => each.chances));
  const storedGists = storeGists(
    [...readings].flatMap(([example, { meaning }]) => (meaning ? [[example, meaning.gist.whole]] : [])),
  );
  const gists = storedGists && new GistMemory(storedGists);

  const trials = usages.flatMap((own, fold) => {
    const isSeen = (example: number): boolean => foldOf[example] !== fold;
    const usage = sumUsage(
      usages.filter((other) => other !== own),
      size,
    );
    const linear = trainer.train(isSeen, fitting[fold]);
    const experience = { usage, linear, gold, bySubject, chances, neighbours, openingLike, gists, isSeen };
    const finder = new CandidateFinder(setting, experience);
    return [...readings]
      .filter(([example]) => !isSeen(example))
      .map(([example, whole]) => {
        const nearest = trainer.nearest[example].filter(({ row }) => isSeen(row)).slice(0, NEIGHBOURS);
        const candidates = finder.find(whole, rowOf(vectors, example), nearest);
        return { example: examples[example], fold, experience, candidates };
      });
  });
  const linear = trainer.train(() => true, fitting[FOLDS]);
  const usage = sumUsage(usages, size);
  return {
    trials,
    stored: {
      subjects: storeSubjects(subjects),
      terms,
      vectors,
      openings,
      gold,
      chances,
      usage,
      linear,
      ...(gists && { gists: storedGists }),
    },
  };
}

function strongest({ indices, values }: SparseVector): SparseVector {
  const kept = largest(values, MOST_CHANCES);
  return {
    indices: new Int32Array(kept.map((i) => indices[i])),
    values: new Float32Array(kept.map((i) => values[i])),
  };
}
