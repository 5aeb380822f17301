import type { Chain } from '../../learning/crf';
import { continuesPhrase, Gap, gapOf } from '../../text/token';
import type { KeyphraseExample } from '../method';
import { keyOf, startsUnit, type Text } from '../phrases';

/** Outside any keyphrase; a keyphrase of a single token; and the beginning, inside and end of a longer one. */
export const [O, S, B, I, E] = [0, 1, 2, 3, 4];

export const KEYPHRASE_CHAIN: Chain = {
  tags: 5,
  mayFollow: (previous, next) => (previous === B || previous === I) === (next === I || next === E),
};

/** In tokens. */
const LONGEST_TAGGED = 10;

export const runOf = (length: number): number[] =>
  length === 1 ? [S] : [B, ...new Array<number>(length - 2).fill(I), E];

/** Every occurrence of a keyword is tagged. Of two that overlap the earlier wins, and then the longer. */
export function tagsOf({ text, gold }: KeyphraseExample): Uint8Array {
  const { tokens, hashes } = text;
  const tags = new Uint8Array(tokens.length);
  for (let from = 0; from < tokens.length; from++) {
    if (!startsUnit(text, from)) continue;
    let end = from;
    for (let to = from + 1; to - from <= LONGEST_TAGGED; to++) {
      if (startsUnit(text, to) && gold.has(keyOf(hashes, from, to))) end = to;
      if (!continuesPhrase(tokens, to)) break;
    }
    if (end === from) continue;
    tags.set(runOf(end - from), from);
    from = end - 1;
  }
  return tags;
}

/** Where each sentence starts, and then where the last one ends. */
export function sentenceBounds({ tokens }: Text): number[] {
  const bounds: number[] = [];
  for (let at = 0; at < tokens.length; at++)
    if (at === 0 || gapOf(tokens[at]) === Gap.Sentence) bounds.push(at);
  return [...bounds, tokens.length];
}
