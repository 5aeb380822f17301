import type { LexiconPage } from '../text/lexicon';
import { EMPTY_WORD, withWord, wordOf } from '../text/token';
import type { CorpusDocument } from './corpus-document';

/** 1 for each word of the lexicon that the target has in some form. */
export function findKnownWords(target: CorpusDocument[], { lemmas }: LexiconPage): Uint8Array {
  const used = new Uint8Array(lemmas.length);
  for (const { tokens } of target) for (let i = 0; i < tokens.length; i++) used[wordOf(tokens[i])] = 1;
  const known = new Set(lemmas.filter((_, word) => used[word]));
  return used.map((isUsed, word) => isUsed || +known.has(lemmas[word]));
}

/** Rejoins words broken at a line end that their own document could not vouch for, but the target can. */
export function rejoinKnownWords({ tokens, otherReadings }: CorpusDocument, known: Uint8Array): void {
  for (const reading of otherReadings) {
    const { at, first: whole, second } = reading;
    if (second !== EMPTY_WORD || wordOf(tokens[at]) === EMPTY_WORD || !known[whole]) continue;
    [reading.first, reading.second] = [wordOf(tokens[at]), wordOf(tokens[at + 1])];
    tokens[at] = withWord(tokens[at], whole);
    tokens[at + 1] = withWord(tokens[at + 1], EMPTY_WORD);
  }
}
