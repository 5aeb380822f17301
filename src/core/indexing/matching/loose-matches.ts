import { Sums } from '../../learning/sums';
import {
  continuesCompound,
  endsPhrase,
  Gap,
  gapOf,
  isContentWord,
  Tag,
  tagOf,
  wordOf,
} from '../../text/token';
import type { LabelStems, LabelWords } from './label-words';
import type { Stems } from '../../text/stems';

/**
 * - `together`: the label's words stand side by side, in any order or form: `efficiency of algorithms`.
 * - `scattered`: they are near one another in a sentence.
 * - `inside`: the label is part of a longer word.
 */
export type Looseness = 'together' | 'scattered' | 'inside';

export type LooseMatch = (label: LabelStems, looseness: Looseness, from: number, to: number) => void;

/** A list or a table can make one sentence of a page. */
const WIDEST = 12;

let lastSeen = new Sums(0);

/** Reports where a document has all the words of a label. Exact mentions are among them. */
export function matchLoosely(tokens: Uint32Array, words: LabelWords, stems: Stems, found: LooseMatch): void {
  const own = new Int32Array(tokens.length);
  for (let at = 0; at < tokens.length; at++) own[at] = stems.ofWord(wordOf(tokens[at]));
  const { hasKin } = words;
  // The last place of each stem in the stretch that has been looked at, plus one.
  const seen = (lastSeen =
    lastSeen.values.length < words.spread.length ? new Sums(words.spread.length) : lastSeen.clear());
  const see = (stem: number, at: number): void => seen.add(stem, at + 1 - seen.values[stem]);
  let ahead = 0;
  let [start, end] = [0, 0];

  const has = (at: number, stem: number): boolean =>
    own[at] === stem || (hasKin && words.kinOf(own[at]).inflected.includes(stem));

  function nearest(stem: number, at: number): number {
    for (let step = 1; step <= WIDEST; step++) {
      if (at - step >= start && has(at - step, stem)) return at - step;
      if (at + step < end && has(at + step, stem)) return at + step;
    }
    return -1;
  }

  function tryLabels(rarest: number, at: number): void {
    const least = Math.max(start, at - WIDEST);
    const labels = rarest < words.spread.length ? words.byRarest[rarest] : undefined;
    if (!labels) return;
    const partners = words.partners[rarest] ?? [];
    next: for (let i = 0; i < labels.length; i++) {
      if (seen.values[partners[i]] <= least) continue;
      const label = labels[i];
      let from = at;
      let last = at;
      for (const stem of label.stems) {
        const place = stem === rarest ? at : nearest(stem, at);
        if (place < 0) continue next;
        from = Math.min(from, place);
        last = Math.max(last, place);
      }
      found(
        label,
        standTogether(tokens, from, last, label.stems.length) ? 'together' : 'scattered',
        from,
        last + 1,
      );
    }
  }

  for (let at = 0; at < tokens.length; at++) {
    if (at === end) {
      start = at;
      for (end++; end < tokens.length && gapOf(tokens[end]) !== Gap.Sentence;) end++;
    }
    for (; ahead < end && ahead <= at + WIDEST; ahead++) {
      if (own[ahead] < words.spread.length) see(own[ahead], ahead);
      if (hasKin) for (const stem of words.kinOf(own[ahead]).inflected) see(stem, ahead);
    }
    if (!isContentWord(tagOf(tokens[at]))) continue;
    tryLabels(own[at], at);
    if (!hasKin) continue;
    const { inflected, parts } = words.kinOf(own[at]);
    for (const stem of inflected) tryLabels(stem, at);
    for (const stem of parts)
      for (const label of words.byRarest[stem] ?? [])
        if (label.stems.length === 1) found(label, 'inside', at, at + 1);
  }
}

/** Nothing but prepositions and articles comes between the words: `water and soil` is not `soil water`. */
function standTogether(tokens: Uint32Array, from: number, last: number, length: number): boolean {
  let others = last + 1 - from - length;
  for (let at = from + 1; at <= last; at++) {
    if (endsPhrase(gapOf(tokens[at]))) return false;
    const tag = tagOf(tokens[at]);
    if (at < last && (tag === Tag.Link || tag === Tag.Article || tag === Tag.Preposition)) others--;
  }
  return others <= 0 && (from === 0 || !continuesCompound(gapOf(tokens[from])));
}
