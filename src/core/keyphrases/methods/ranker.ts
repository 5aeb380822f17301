import { z } from 'zod';
import { boostByFolds, boostedChance } from '../../learning/boost-by-folds';
import type { BoostedTrees } from '../../learning/boosted-trees';
import { fitLogistic, sigmoid, type Logistic } from '../../learning/logistic';
import { permutation, seeded } from '../../learning/random';
import { Samples } from '../../learning/samples';
import { embeddingsOption } from '../../meaning/option';
import { partsOf } from '../../progress';
import type { LexiconPage } from '../../text/lexicon';
import { Habits } from '../evidence/habits';
import type { KeyphraseExample, Weighted } from '../method';
import { maxWordsOption } from '../patterns';
import type { Text } from '../phrases';
import {
  cuesOf,
  describePrecedents,
  restoreTallies,
  storeTallies,
  tally,
  type StoredTallies,
  type Tallies,
} from '../ranking/precedents';
import { bestRows, describeRivals, PRECEDENTS, RIVALS, rowsOf, WIDTH, type Row } from '../ranking/rows';
import { withMeaning, type Learner } from '../ranking/with-meaning';

/** Three stages, each over the best of the one before. */
interface Ranker {
  /** Over what the text shows. */
  plain: Logistic;
  tallies: StoredTallies;
  /** Over that, and how like candidates fared in the examples. */
  informed: Logistic;
  trees: BoostedTrees[];
}

interface Trial {
  example: KeyphraseExample;
  rows: Row[];
}

const options = z.object({
  maxWords: maxWordsOption(5),
  trees: z.int().min(0).max(1000).default(200).meta({ title: 'Number of trees' }),
  embeddings: embeddingsOption(false),
});

const LONG_LIST = 400;
const SHORT_LIST = 100;
const FOLDS = 5;
/** Examples past this many candidates add to the tallies only, which bounds time and memory. */
const MOST_ROWS = 300_000;
/** The linear stages start from `auto`, and leave it only as far as the examples bear out. */
const PRIOR = [1];
const PRIOR_STRENGTH = 30;
const BOOSTING = { depth: 5, rate: 0.06, ridge: 30, leastWeight: 3, rowShare: 0.7, featureShare: 0.3 };

const bySpelling: Learner<z.infer<typeof options>, Ranker> = {
  id: 'ranker',
  name: 'Learned from your keyphrases',
  technicalName: 'ranker',
  summary:
    'Starts from the automatic method, and learns which words, phrases and forms your documents’ keyphrases favour. It suits abstracts and full papers, with few examples or many.',
  citation: 'Headword’s own.',
  options,
  version: 1,
  usesCollection: true,
  train(examples, collection, { maxWords, trees }, progress) {
    const [reading, tallying, boosting] = partsOf(progress, [1, 1, 3]);
    const habits = new Habits(collection);
    const { lexicon } = collection;
    const shuffled = permutation(examples.length, seeded(1)).map((i) => examples[i]);
    const trials: Trial[] = [];
    for (let count = 0; trials.length < shuffled.length && count < MOST_ROWS;) {
      reading(Math.max(trials.length / shuffled.length, count / MOST_ROWS));
      const example = shuffled[trials.length];
      const rows = rowsOf(example.text, habits, maxWords);
      trials.push({ example, rows });
      count += rows.length;
    }
    const plain = fitLogistic(samplesOf(trials, 1, PRECEDENTS), PRIOR_STRENGTH, PRIOR);

    const tallies: Tallies = new Map();
    shuffled.forEach((example, i) => {
      tallying(i / shuffled.length);
      const rows = bestRows(trials[i]?.rows ?? rowsOf(example.text, habits, maxWords), plain, LONG_LIST);
      if (trials[i]) trials[i].rows = rows;
      tallyTrial({ example, rows }, lexicon, tallies);
    });
    for (const trial of trials)
      addPrecedents(trial.example.text, trial.rows, lexicon, tallies, tallyTrial(trial, lexicon, new Map()));
    const informed = fitLogistic(samplesOf(trials, 1, RIVALS), PRIOR_STRENGTH, PRIOR);

    for (const trial of trials) trial.rows = shortlist(trial.example.text, trial.rows, informed);
    const folds = trials.flatMap(({ rows }, i) => rows.map(() => i % FOLDS));
    const bag = boostByFolds(samplesOf(trials, 0, WIDTH), folds, FOLDS, { ...BOOSTING, trees }, boosting);
    return {
      learned: { plain, tallies: storeTallies(tallies), informed, trees: bag },
      heldOut: new Map(trials.map(({ example, rows }, i) => [example, weigh(rows, [bag[i % FOLDS]])])),
    };
  },
  weigher(collection, { maxWords }, learned) {
    const habits = new Habits(collection);
    const tallies = restoreTallies(learned.tallies);
    return (text) => {
      const rows = bestRows(rowsOf(text, habits, maxWords), learned.plain, LONG_LIST);
      addPrecedents(text, rows, collection.lexicon, tallies);
      return weigh(shortlist(text, rows, learned.informed), learned.trees);
    };
  },
};

export const ranker = withMeaning(bySpelling, (chance) => Math.log(chance / (1 - chance)));

function tallyTrial(
  { example: { text, gold }, rows }: Trial,
  lexicon: LexiconPage,
  tallies: Tallies,
): Tallies {
  for (const { phrase, values } of rows)
    tally(tallies, cuesOf(text, phrase, lexicon), gold.has(phrase.key), sigmoid(values[0]));
  return tallies;
}

function addPrecedents(text: Text, rows: Row[], lexicon: LexiconPage, tallies: Tallies, own?: Tallies): void {
  for (const { phrase, values } of rows)
    describePrecedents(cuesOf(text, phrase, lexicon), tallies, own, values, PRECEDENTS);
}

function shortlist(text: Text, rows: Row[], model: Logistic): Row[] {
  const best = bestRows(rows, model, SHORT_LIST);
  describeRivals(text, best);
  return best;
}

const weigh = (rows: Row[], trees: BoostedTrees[]): Weighted[] =>
  rows.map(({ phrase, values }) => ({ phrase, score: boostedChance(trees, values) }));

function samplesOf(trials: Trial[], from: number, to: number): Samples {
  const samples = new Samples(to - from);
  for (const { example, rows } of trials)
    for (const { phrase, values } of rows)
      samples.add(values.subarray(from, to), example.gold.has(phrase.key));
  return samples;
}
