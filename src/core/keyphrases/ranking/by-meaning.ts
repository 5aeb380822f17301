import { mean } from '../../evaluation/measures';
import { fitLogistic, logitOf, sigmoid, type Logistic } from '../../learning/logistic';
import { Samples } from '../../learning/samples';
import type { Embedder } from '../../meaning/embedder';
import { ownParts } from '../../meaning/own-parts';
import { addScaled, dot, normalise, vectorAt } from '../../meaning/vectors';
import type { Progress } from '../../progress';
import type { LexiconPage } from '../../text/lexicon';
import type { KeyphraseExample, Weighted } from '../method';
import type { Text } from '../phrases';
import { proseOf, wordingOf } from '../prose';

/** A last stage for a trained method, which weighs its best phrases again by what they mean. */
export interface ByMeaning {
  /** Over the method's own logit, and how near the phrase is to its document. */
  nearness: Logistic;
  /** The direction in which lie the phrases that people chose more often than expected. */
  taste: Float32Array;
}

/** A text with its phrases, whose scores are logits. */
export interface Ranked {
  text: Text;
  logits: Weighted[];
}

/** Only the best have a vector. The others count as being of average nearness. */
interface Row extends Weighted {
  features: number[];
  vector?: Float32Array;
}

const MOST_PHRASES = 30;
/** In tokens. The head stands for a title. */
const LENGTH = { head: 20, opening: 200 };
const HEAD_SHARE = 0.3;
const FOLDS = 5;
const PRIOR = [1, 0, 1.5];
const PRIOR_STRENGTH = 10;
const TASTE = { ridge: 12, sweeps: 4 };

async function rowsOf(
  all: Ranked[],
  lexicon: LexiconPage,
  embedder: Embedder,
  progress: Progress,
): Promise<Row[][]> {
  const sorted = all.map(({ logits }) => logits.toSorted((a, b) => b.score - a.score));
  const written = all.flatMap(({ text }, i) => [
    proseOf(text, lexicon, Math.min(text.titleEnd, LENGTH.opening) || LENGTH.head),
    proseOf(text, lexicon, LENGTH.opening),
    ...sorted[i].slice(0, MOST_PHRASES).map(({ phrase }) => wordingOf(text, phrase, lexicon)),
  ]);
  const vectors = await embedder.embed(written, progress, { keep: false });
  let at = 0;
  const next = (): Float32Array => vectorAt(vectors, at++);
  return sorted.map((weighted) => {
    const [head, opening] = [next(), next()];
    const gist = normalise(addScaled(opening, head, HEAD_SHARE));
    const best = weighted.slice(0, MOST_PHRASES).map(next);
    const measures = [best.map((vector) => dot(vector, gist)), ownParts(gist, best)];
    const means = measures.map(mean);
    return weighted.map(({ phrase, score }, i) => ({
      phrase,
      score,
      features: [score, ...measures.map((values, m) => (i < best.length ? values[i] - means[m] : 0))],
      vector: best.at(i),
    }));
  });
}

const weigh = (rows: Row[], { nearness, taste }: ByMeaning): Weighted[] =>
  rows.map(({ phrase, features, vector }) => ({
    phrase,
    score: sigmoid(logitOf(nearness, features) + (vector ? dot(taste, vector) : 0)),
  }));

/** Its scores are chances. */
export async function weighByMeaning(
  all: Ranked[],
  learned: ByMeaning,
  lexicon: LexiconPage,
  embedder: Embedder,
  progress: Progress,
): Promise<Weighted[][]> {
  return (await rowsOf(all, lexicon, embedder, progress)).map((rows) => weigh(rows, learned));
}

interface Outcome {
  fold: number;
  vector: Float32Array;
  features: number[];
  isRight: boolean;
}

/** The examples' logits must have been found without sight of their gold. */
export async function learnByMeaning(
  examples: (Ranked & KeyphraseExample)[],
  lexicon: LexiconPage,
  embedder: Embedder,
  progress: Progress,
): Promise<{ learned: ByMeaning; heldOut: Weighted[][] }> {
  const all = await rowsOf(examples, lexicon, embedder, progress);
  const outcomes = all.flatMap((rows, i) =>
    rows.flatMap(({ phrase, features, vector }) =>
      vector ? { fold: i % FOLDS, vector, features, isRight: examples[i].gold.has(phrase.key) } : [],
    ),
  );
  const samples = new Samples(PRIOR.length);
  for (const { features, isRight } of outcomes) samples.add(features, isRight);
  const nearness = fitLogistic(samples, PRIOR_STRENGTH, PRIOR);
  const without = (hidden: number | null): ByMeaning => {
    progress(1);
    const seen = outcomes.filter(({ fold }) => fold !== hidden);
    return { nearness, taste: fitTaste(seen, nearness, embedder.dimensions) };
  };
  const byFold = Array.from({ length: FOLDS }, (_, fold) => without(fold));
  return { learned: without(null), heldOut: all.map((rows, i) => weigh(rows, byFold[i % FOLDS])) };
}

/** One Newton step of ridge logistic regression on the vectors, solved by coordinate descent in the dual. */
function fitTaste(outcomes: Outcome[], nearness: Logistic, dimensions: number): Float32Array {
  const taste = new Float32Array(dimensions);
  const pulls = new Float64Array(outcomes.length);
  for (let sweep = 0; sweep < TASTE.sweeps; sweep++) {
    outcomes.forEach(({ vector, features, isRight }, i) => {
      const chance = sigmoid(logitOf(nearness, features));
      const curvature = chance * (1 - chance);
      const error = Number(isRight) - chance - curvature * dot(taste, vector) - pulls[i];
      const step = error / (1 + curvature / TASTE.ridge);
      pulls[i] += step;
      addScaled(taste, vector, step / TASTE.ridge);
    });
  }
  return taste;
}
