import type { ModelDescription } from '../../contract/models';
import { meanMeasures, type Ranking } from '../../core/evaluation/measures';
import type { Example, Suggester, Suggestion } from '../../core/indexing/method';
import { permutation, seeded } from '../../core/learning/random';

const K = 5;
const SHARE_HELD = 0.2;
const MOST_HELD = 500;

/** What is not wholly indexed may lack right answers, so it cannot be marked. */
const canBeMarked = ({ isWhole, gold }: Example): boolean => isWhole && gold.length > 0;

export const scoreRankings = (rankings: Ranking[], k: number): ModelDescription['heldOut'] =>
  rankings.length > 0 ? { k, f1: meanMeasures(rankings, k).f1, documents: rankings.length } : null;

export function holdOut<One>(
  examples: One[],
  canBeHeld: (example: One) => boolean = () => true,
): { held: One[]; rest: One[] } {
  const held = permutation(examples.length, seeded(1))
    .map((i) => examples[i])
    .filter(canBeHeld)
    .slice(0, Math.min(MOST_HELD, Math.round(SHARE_HELD * examples.length)));
  const isHeld = new Set(held);
  return { held, rest: examples.filter((example) => !isHeld.has(example)) };
}

/** Takes, for each example, what was suggested without sight of its gold. */
export function scoreHeldOut(suggested: Map<Example, Suggestion[]>): ModelDescription['heldOut'] {
  const rankings = [...suggested].flatMap(([example, suggestions]) =>
    canBeMarked(example) ? [{ ranked: suggestions.map(({ uri }) => uri), gold: new Set(example.gold) }] : [],
  );
  return scoreRankings(rankings, K);
}

/** Trains a second model, without the examples that it is then marked on. */
export function scoreBySplit(
  examples: Example[],
  train: (examples: Example[]) => Suggester,
): ModelDescription['heldOut'] {
  const { held, rest } = holdOut(examples, canBeMarked);
  if (held.length === 0) return null;
  const suggest = train(rest);
  return scoreHeldOut(new Map(held.map((example) => [example, suggest(example.document)])));
}
