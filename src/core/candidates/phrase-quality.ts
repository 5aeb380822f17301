import type { LexiconPage } from '../text/lexicon';
import { continuesCompound, gapOf, isContentWord, isNounOrUntagged, Tag, tagOf, wordOf } from '../text/token';
import { hasTags } from './corpus-document';
import type { Phrase } from './phrase';
import type { PhraseStatistics } from './phrase-statistics';

/** How many times likelier than chance two parts must be to meet. Adjectives and `of` go with anything, so they need more. */
const LEAST_LIFT = { nouns: 8, other: 20 };
/** In a small target everything is near chance, so chance is judged as if it had this many words. */
const LEAST_WORDS = 20_000;
/** A phrase seen fewer times than `count` must hold this share of its rarer part, which it would otherwise only thin out. */
const ESTABLISHED = { count: 20, share: 0.1 };
/** A phrase seen once is kept only if its parts are this rare. */
const RARE = 4;

/** The runs of words that are terms: frequent, whole, and more than the chance meeting of their parts. */
export function findTerms(
  statistics: PhraseStatistics,
  lexicon: LexiconPage,
  minDf: number,
  targetWords: number,
): Phrase[] {
  return statistics.phrases.filter(
    (phrase) =>
      phrase.documents >= minDf &&
      !isOneCharacter(phrase, lexicon) &&
      (standsAsNounPhrase(phrase, minDf) || isComplete(phrase)) &&
      isCohesive(phrase, statistics, targetWords),
  );
}

const isOneCharacter = ({ document, from, to }: Phrase, { texts }: LexiconPage): boolean =>
  to - from === 1 && texts[wordOf(document.tokens[from])].length === 1;

/** `real-world` and `large language` nearly always lean on a further noun. */
function standsAsNounPhrase({ heads, count, solid }: Phrase, minDf: number): boolean {
  return heads >= Math.min(minDf, 2) && heads >= (solid > 0 ? 0.15 : 0.25) * count;
}

/** A mined phrase that has one neighbour four times in five is part of something longer. */
function isComplete({ neighbours, count, solid }: Phrase): boolean {
  // Only occurrences that end in a noun, or have no tags, vote.
  if (neighbours === null || 2 * neighbours[0].votes < count) return false;
  return solid > 0 || (count > 1 && neighbours.every(({ lead }) => lead < 0.6 * count));
}

/** Whether the phrase holds together wherever it is cut in two. */
function isCohesive(phrase: Phrase, statistics: PhraseStatistics, targetWords: number): boolean {
  const { document, from, to, count, solid } = phrase;
  // People who hyphenate a phrase or abbreviate it take it for one thing.
  if (solid >= Math.min(2, count)) return true;
  const { tokens } = document;
  const linked = tokens.subarray(from, to).some((token) => tagOf(token) === Tag.Link);
  const lift = !linked && isNounOrUntagged(tagOf(tokens[from])) ? LEAST_LIFT.nouns : LEAST_LIFT.other;

  for (let cut = from + 1; cut < to; cut++) {
    if (continuesCompound(gapOf(tokens[cut])) || !isContentWord(tagOf(tokens[cut - 1]))) continue;
    let resume = cut;
    while (!isContentWord(tagOf(tokens[resume]))) resume++;
    const parts = [
      statistics.countOf({ document, from, to: cut }),
      statistics.countOf({ document, from: resume, to }),
    ];
    const [rarer, commoner] = [Math.min(...parts), Math.max(...parts)];
    // English joins any two nouns with `of`, so only a fixed expression is a term.
    if (linked && hasTags(document) && (count < 2 || count < 0.5 * rarer || count < 0.05 * commoner))
      return false;
    if (count < ESTABLISHED.count && count < ESTABLISHED.share * rarer) return false;
    const chance = (rarer * commoner) / Math.max(targetWords, LEAST_WORDS);
    if (count === 1 ? commoner > RARE : count < 0.5 * commoner && count - 1 < lift * chance) return false;
  }
  return true;
}
