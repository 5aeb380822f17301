import { z } from 'zod';
import type { LexiconPage } from '../text/lexicon';
import { wordOf } from '../text/token';
import type { Phrase, Text } from './phrases';

export const shortestWordOption = z
  .int()
  .min(1)
  .max(10)
  .default(3)
  .meta({ title: 'Fewest letters in a lone word' });

/** Most such words are the symbols of formulae. An acronym, or a word in a script without case, may be of any length. */
export function isTooShort(
  { tokens }: Text,
  { starts, ends }: Phrase,
  { texts }: LexiconPage,
  shortest: number,
): boolean {
  if (ends[0] - starts[0] > 1) return false;
  const word = texts[wordOf(tokens[starts[0]])];
  return word.length < shortest && /\p{Ll}|^\p{Lu}$/u.test(word);
}
