import { z } from 'zod';
import { fitLogistic, logitOf, sigmoid, type Logistic } from '../../learning/logistic';
import { Samples } from '../../learning/samples';
import { renumber, rowOf, type SparseMatrix } from '../../learning/sparse';
import { scoreLinear } from '../../learning/sparse-linear';
import { Sums } from '../../learning/sums';
import { partsOf } from '../../progress';
import { countStems, vectoriser, type TermWeights } from '../classifying/term-vectors';
import { ClassifierTrainer } from '../classifying/trainer';
import { bestFirst, isRightFor, type IndexingMethod, type Suggestion } from '../method';
import { finderFor } from '../subject-finder';
import type { Subjects } from '../subjects';
import { foldExamples, restoreSubjects, storeSubjects, verdictsOf } from '../training';

interface Learned {
  subjects: string;
  terms: TermWeights;
  linear: SparseMatrix;
  calibration: Logistic;
}

interface Scored {
  uri: string;
  features: number[];
}

const FOLDS = 3;
const MOST_SCORED = 50;
/** Rising, so that with few examples to calibrate on the order is still the classifier's. */
const PRIOR = [3, 1];

function scoredOf(scores: Sums, { uris }: Subjects): Scored[] {
  const best = scores.greatest(MOST_SCORED);
  return best.map((subject) => ({
    uri: uris[subject],
    features: [Math.sqrt(scores.values[subject]), scores.values[subject] / scores.values[best[0]]],
  }));
}

const calibrated = (scored: Scored[], calibration: Logistic): Suggestion[] =>
  bestFirst(scored.map(({ uri, features }) => ({ uri, score: sigmoid(logitOf(calibration, features)) })));

export const classifier: IndexingMethod<object, Learned> = {
  id: 'classifier',
  name: 'Text classification',
  technicalName: 'sparse linear',
  summary:
    'Learns which words go with each concept, so it can suggest one that the text never names. It suggests only concepts that your examples have.',
  citation: 'One linear model a concept, by the method of Hsieh and others (2008).',
  options: z.object({}),
  version: 1,
  train(examples, setting, _, progress) {
    const { subjects } = setting;
    const [reading, comparing, ...fitting] = partsOf(progress, Array<number>(FOLDS + 3).fill(1));
    const counts = examples.map(({ document }, i) => {
      reading(i / examples.length);
      return countStems(document, setting);
    });
    const verdicts = examples.map((example) => verdictsOf(example, subjects));
    const trainer = new ClassifierTrainer(
      counts,
      verdicts,
      finderFor(setting).stems,
      subjects.uris.length,
      comparing,
    );
    const { foldOf, tried } = foldExamples(examples.length, FOLDS);
    const scores = new Sums(subjects.uris.length);
    const scored = new Map<number, Scored[]>();
    const samples = new Samples(PRIOR.length);
    for (let fold = 0; fold < FOLDS; fold++) {
      const linear = trainer.train((example) => foldOf[example] !== fold, fitting[fold]);
      for (const example of tried.filter((each) => foldOf[each] === fold)) {
        const own = scoredOf(scoreLinear(linear, rowOf(trainer.vectors, example), scores), subjects);
        scored.set(example, own);
        for (const { uri, features } of own) {
          const isRight = isRightFor(examples[example], uri);
          if (isRight !== undefined) samples.add(features, isRight);
        }
      }
    }
    const calibration = fitLogistic(samples, 5, PRIOR);
    const linear = trainer.train(() => true, fitting[FOLDS]);
    return {
      learned: { subjects: storeSubjects(subjects), terms: trainer.terms, linear, calibration },
      heldOut: new Map(
        [...scored].map(([example, own]) => [examples[example], calibrated(own, calibration)]),
      ),
    };
  },
  suggester(learned, setting) {
    const { subjects } = setting;
    const linear = renumber(learned.linear, restoreSubjects(learned.subjects, subjects));
    const vectorOf = vectoriser(learned.terms, finderFor(setting).stems);
    const scores = new Sums(subjects.uris.length);
    return (document) =>
      calibrated(
        scoredOf(scoreLinear(linear, vectorOf(countStems(document, setting)), scores), subjects),
        learned.calibration,
      );
  },
};
