import { fold } from '../ordering';
import { PREPOSITION } from './heads';
import { lemmasOf } from './wording';

/** How two labels differ, once the words that they share are set aside. */
export type Contrast =
  /** Only in order, inflection or small words. */
  | 'none'
  /** The first has all the second's words and more, or the second all the first's. */
  | 'longer'
  | 'shorter'
  /** By a number, a letter, a denial or a pair of opposites. A model barely notices these. */
  | 'opposed'
  | 'other words';

const ARTICLE = /^(the|s)$/;
const MARK = /^(\p{L}|.*\d.*|[ivx]{2,4}|non|not|no|anti|without)$/u;
/** Each turns a word into its opposite, or into the opposite of the same word with another. */
const PREFIX =
  /^(non|un|in|im|ir|il|dis|de|anti|a|ex|en|pre|post|sub|super|micro|macro|inter|intra|extra|hyper|hypo|homo|hetero|endo|exo|over|under|up|down|out|uni|mono|bi|multi|poly)$/;
const SHORTEST_ROOT = 4;
/** The words of each scale exclude one another. */
const SCALES = [
  'north south east west northern southern eastern western central northeast northwest southeast southwest',
  'high higher low lower upper middle medium top bottom',
  'long short',
  'large small big',
  'early late',
  'fast slow',
  'hot warm cold cool',
  'strong weak',
  'hard soft',
  'rich poor',
  'major minor majority minority',
  'maximum minimum',
  'positive negative',
  'public private',
  'urban rural',
  'left right',
  'inner outer internal external',
  'first second third primary secondary tertiary',
  'male female man woman men women boy girl',
  'supply demand',
  'import export',
  'latitude longitude',
  'horizontal vertical',
  'qualitative quantitative',
].map((words) => new Set(words.split(' ')));

function differInPrefix(a: string, b: string): boolean {
  for (let root = SHORTEST_ROOT; root <= Math.min(a.length, b.length); root++) {
    if (a.slice(-root) !== b.slice(-root)) return false;
    if ([a, b].every((word) => word.length === root || PREFIX.test(word.slice(0, -root)))) return true;
  }
  return false;
}

const areOpposed = (a: string, b: string): boolean =>
  (PREFIX.test(a) && PREFIX.test(b)) ||
  differInPrefix(a, b) ||
  SCALES.some((scale) => scale.has(a) && scale.has(b));

const wordsOf = (text: string, language: string): Set<string> =>
  new Set(
    lemmasOf(text.toLowerCase(), language)
      .map(fold)
      .filter((word) => word !== '' && !ARTICLE.test(word) && (!PREPOSITION.test(word) || MARK.test(word))),
  );

export function contrastOf(a: string, b: string, language: string): Contrast {
  const [first, second] = [a, b].map((text) => wordsOf(text, language));
  const [ours, theirs] = [[...first.difference(second)], [...second.difference(first)]];
  // Rural-urban migration is not urban-rural migration.
  const isReversed = SCALES.some((scale) => {
    const [one, other] = [first, second].map((words) => [...words].filter((word) => scale.has(word)));
    return one.length > 1 && one.toReversed().join() === other.join();
  });
  if (isReversed) return 'opposed';
  if (ours.join('') === theirs.join('')) return 'none';
  if ([...ours, ...theirs].some((word) => MARK.test(word))) return 'opposed';
  if (ours.length === 0 || theirs.length === 0) return ours.length > 0 ? 'longer' : 'shorter';
  if (ours.some((one) => theirs.some((other) => areOpposed(one, other)))) return 'opposed';
  return 'other words';
}
