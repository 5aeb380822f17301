import type { LexiconPage } from '../text/lexicon';
import { EMPTY_WORD, withWord, wordOf } from '../text/token';
import type { CorpusDocument } from './corpus-document';

/** Rejoins words broken at a line end that their own document could not vouch for, but another one can. */
export function rejoinKnownWords(documents: CorpusDocument[], lexicon: LexiconPage): void {
  const broken = documents.filter(({ otherReadings }) =>
    otherReadings.some(({ second }) => second === EMPTY_WORD),
  );
  if (broken.length === 0) return;
  const used = new Uint8Array(lexicon.texts.length);
  for (const { tokens } of documents) for (let i = 0; i < tokens.length; i++) used[wordOf(tokens[i])] = 1;
  const known = new Set(lexicon.lemmas.filter((_, word) => used[word]));

  for (const { tokens, otherReadings } of broken) {
    for (const reading of otherReadings) {
      const { at, first: whole, second } = reading;
      if (second !== EMPTY_WORD || wordOf(tokens[at]) === EMPTY_WORD || !known.has(lexicon.lemmas[whole]))
        continue;
      [reading.first, reading.second] = [wordOf(tokens[at]), wordOf(tokens[at + 1])];
      tokens[at] = withWord(tokens[at], whole);
      tokens[at + 1] = withWord(tokens[at + 1], EMPTY_WORD);
    }
  }
}
