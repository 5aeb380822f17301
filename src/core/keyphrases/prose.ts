import { writeOut } from '../candidates/spelling';
import type { LexiconPage } from '../text/lexicon';
import { EMPTY_WORD, gapOf, wordOf } from '../text/token';
import type { Phrase, Text } from './phrases';

/** By kind of gap. */
const BETWEEN = [' ', '', '-', ' ', ', ', '. '];

/** A text's first tokens, written out for a model to read. Commas and full stops stand for all punctuation. */
export function proseOf({ tokens }: Text, { texts }: LexiconPage, mostTokens = Infinity): string {
  let prose = '';
  for (const token of tokens.subarray(0, mostTokens))
    if (wordOf(token) !== EMPTY_WORD) prose += (prose && BETWEEN[gapOf(token)]) + texts[wordOf(token)];
  return prose && `${prose}.`;
}

/** Its first occurrence in lower case, so that a heading's capitals do not change what a model makes of it. */
export const wordingOf = ({ tokens }: Text, { starts, ends }: Phrase, { texts }: LexiconPage): string =>
  writeOut(tokens.subarray(starts[0], ends[0]), texts).toLowerCase();
