import {
  continuesPhrase,
  fitsNounPhrase,
  isContentWord,
  isNounOrUntagged,
  Tag,
  tagOf,
} from '../../text/token';
import { startsUnit, startsWord, type Text } from '../phrases';

/** How an occurrence stands in its sentence. */
export const Stance = {
  /** Its words make a noun phrase. */
  Nominal: 1,
  /** No word of a noun phrase comes before it. */
  Opens: 2,
  /** No noun follows in the same noun phrase. */
  Closes: 4,
  /** It has a preposition inside. */
  Linked: 8,
} as const;
export const WHOLE = Stance.Nominal | Stance.Opens | Stance.Closes;

/** In tokens. A chain of hyphens is otherwise a word of any length. */
const LONGEST = 12;
/** A tagger often takes a noun for a verb, so spans of up to this many words may have one. */
const LONGEST_WITH_VERB = 3;

/** Noun phrases and their parts, pairs of them round one preposition, and what a slip of the tagger would hide. */
export function eachSpan(
  text: Text,
  maxWords: number,
  found: (from: number, to: number, stance: number, words: number) => void,
): void {
  const { tokens } = text;
  const goesOn = new Array<number>(tokens.length + 1).fill(0);
  for (let at = tokens.length - 1; at > 0; at--) {
    const tag = tagOf(tokens[at]);
    if (continuesPhrase(tokens, at) && fitsNounPhrase(tag))
      goesOn[at] = +isNounOrUntagged(tag) | goesOn[at + 1];
  }
  for (let from = 0; from < tokens.length; from++) {
    if (!startsUnit(text, from) || !isContentWord(tagOf(tokens[from]))) continue;
    const follows = from > 0 && continuesPhrase(tokens, from) && fitsNounPhrase(tagOf(tokens[from - 1]));
    let stance = follows ? 0 : Stance.Opens;
    for (let at = from, words = 0, verbs = 0, before: Tag = Tag.Noun; at - from < LONGEST; at++) {
      const tag = tagOf(tokens[at]);
      if (at === from || startsWord(text, at)) {
        if (++words > maxWords) break;
        if (tag === Tag.Link) {
          if (stance & Stance.Linked || verbs > 0 || !isNounOrUntagged(before)) break;
          stance |= Stance.Linked;
        } else if (tag === Tag.Article ? before !== Tag.Link || text.language === 'en' : !isContentWord(tag))
          break;
        else if (tag === Tag.Verb || tag === Tag.Adverb) verbs++;
        if (verbs > 1 || (verbs > 0 && (words > LONGEST_WITH_VERB || stance & Stance.Linked))) break;
      }
      if (isContentWord(tag) && startsUnit(text, at + 1)) {
        const nominal = verbs === 0 && isNounOrUntagged(tag) ? Stance.Nominal : 0;
        found(from, at + 1, stance | nominal | (goesOn[at + 1] ? 0 : Stance.Closes), words);
      }
      if (!continuesPhrase(tokens, at + 1)) break;
      before = tag;
    }
  }
}
