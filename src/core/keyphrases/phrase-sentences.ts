import { Gap, gapOf } from '../text/token';
import type { Phrase, Text } from './phrases';

/** The count of each phrase in one sentence, by the phrase’s place in its list. */
export type Sentence = Map<number, number>;

/** The sentences that have any of the phrases. */
export function sentencesWith({ tokens }: Text, phrases: Phrase[]): Sentence[] {
  const sentences: Sentence[] = [];
  const sentenceAt = new Int32Array(tokens.length);
  for (let at = 0; at < tokens.length; at++) {
    if (at === 0 || gapOf(tokens[at]) === Gap.Sentence) sentences.push(new Map());
    sentenceAt[at] = sentences.length - 1;
  }
  for (const [phrase, { starts }] of phrases.entries()) {
    for (const start of starts) {
      const sentence = sentences[sentenceAt[start]];
      sentence.set(phrase, (sentence.get(phrase) ?? 0) + 1);
    }
  }
  return sentences.filter(({ size }) => size > 0);
}

/** Their places in the list. Ties go to the earlier phrase. */
export const mostFrequent = (phrases: Phrase[], most: number): number[] =>
  [...phrases.keys()].sort((a, b) => phrases[b].starts.length - phrases[a].starts.length).slice(0, most);
