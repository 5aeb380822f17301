import type { Phrase } from './phrase-statistics';

/** How many times likelier than chance the two parts of a phrase must be to meet. */
const LEAST_LIFT: Record<Phrase['shape'], number> = { compound: 8, modified: 20, linked: 20 };
/** In a small target everything is near chance, so chance is judged as if it had this many words. */
const LEAST_WORDS = 20_000;
/** A phrase seen fewer times than `count` must hold this share of its rarer part, which it would otherwise only thin out. */
const ESTABLISHED = { count: 20, share: 0.1 };
/** A phrase seen once is kept only if its parts are this rare. */
const RARE = 4;

/** Whether a run of words is a term: frequent, whole, and more than the chance meeting of its parts. */
export function isTerm(phrase: Phrase, minDf: number, targetWords: number): boolean {
  if (phrase.documents < minDf || phrase.length < 2) return false;
  return (standsAsNounPhrase(phrase, minDf) || isComplete(phrase)) && isCohesive(phrase, targetWords);
}

/** `real-world` and `large language` nearly always lean on a further noun. */
function standsAsNounPhrase({ heads, count, solid }: Phrase, minDf: number): boolean {
  return heads >= Math.min(minDf, 2) && heads >= (solid > 0 ? 0.15 : 0.25) * count;
}

/** A mined phrase that has one neighbour four times in five is part of something longer. */
function isComplete({ neighbours, count, solid }: Phrase): boolean {
  if (neighbours === null) return false;
  return solid > 0 || (count > 1 && neighbours.every(({ lead }) => lead < 0.6 * count));
}

function isCohesive({ cuts, count, solid, shape, tagged }: Phrase, targetWords: number): boolean {
  // People who hyphenate a phrase or abbreviate it take it for one thing.
  if (cuts === null || solid >= Math.min(2, count)) return true;
  return cuts.every(([first, second]) => {
    const rarer = Math.min(first?.count ?? 1, second?.count ?? 1);
    const commoner = Math.max(first?.count ?? 1, second?.count ?? 1);
    // English joins any two nouns with `of`, so only a fixed expression is a term.
    if (shape === 'linked' && tagged && (count < 2 || count < 0.5 * rarer || count < 0.05 * commoner))
      return false;
    if (count === 1) return commoner <= RARE;
    if (count < ESTABLISHED.count && count < ESTABLISHED.share * rarer) return false;
    const chance = (rarer * commoner) / Math.max(targetWords, LEAST_WORDS);
    return count >= 0.5 * commoner || count - 1 >= LEAST_LIFT[shape] * chance;
  });
}
