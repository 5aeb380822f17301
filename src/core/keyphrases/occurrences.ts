import { Gap, gapOf } from '../text/token';
import { WordReader } from '../text/word-reader';
import type { Collection } from './collection';
import { keyOf, type Phrase, type Text } from './phrases';

/** Where a text has each written phrase, in any inflection and within one sentence. */
export function occurrencesOf(written: string[], text: Text, collection: Collection): Phrase[] {
  const { hashes, tokens, language } = text;
  const keys = written.map((phrase) => collection.keyOf(phrase, language));
  const phrases = new Map(keys.map((key): [number, Phrase] => [key, { key, starts: [], ends: [] }]));
  const lengths = new Set(written.map((phrase) => WordReader.for(language).read(phrase).words.length));
  const longest = Math.max(0, ...lengths);
  for (let from = 0; from < tokens.length; from++) {
    if (hashes[from] === 0) continue;
    for (let to = from + 1, words = 1; words <= longest; to++, words++) {
      // The empty half of a rejoined word.
      if (hashes[to] === 0) to++;
      const phrase = lengths.has(words) ? phrases.get(keyOf(hashes, from, to)) : undefined;
      phrase?.starts.push(from);
      phrase?.ends.push(to);
      if (to >= tokens.length || gapOf(tokens[to]) === Gap.Sentence) break;
    }
  }
  return keys.flatMap((key) => phrases.get(key) ?? []);
}
