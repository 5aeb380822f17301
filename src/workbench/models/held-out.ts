import type { ModelDescription } from '../../contract/models';
import { meanMeasures } from '../../core/evaluation/measures';
import type { Example, Suggester, Suggestion } from '../../core/indexing/method';
import { permutation, seeded } from '../../core/learning/random';

const K = 5;
const SHARE_HELD = 0.2;
const MOST_HELD = 500;

/** What is not wholly indexed may lack right answers, so it cannot be marked. */
const canBeMarked = ({ isWhole, gold }: Example): boolean => isWhole && gold.length > 0;

/** Takes, for each example, what was suggested without sight of its gold. */
export function scoreHeldOut(suggested: Map<Example, Suggestion[]>): ModelDescription['heldOut'] {
  const rankings = [...suggested].flatMap(([example, suggestions]) =>
    canBeMarked(example) ? [{ ranked: suggestions.map(({ uri }) => uri), gold: new Set(example.gold) }] : [],
  );
  return rankings.length > 0 ? { k: K, f1: meanMeasures(rankings, K).f1, documents: rankings.length } : null;
}

/** Trains a second model, without the examples that it is then marked on. */
export function scoreBySplit(
  examples: Example[],
  train: (examples: Example[]) => Suggester,
): ModelDescription['heldOut'] {
  const held = permutation(examples.length, seeded(1))
    .map((i) => examples[i])
    .filter(canBeMarked)
    .slice(0, Math.min(MOST_HELD, Math.round(SHARE_HELD * examples.length)));
  if (held.length === 0) return null;
  const isHeld = new Set(held);
  const suggest = train(examples.filter((example) => !isHeld.has(example)));
  return scoreHeldOut(new Map(held.map((example) => [example, suggest(example.document)])));
}
