import type { Term } from './query';
import { wordsOf, type Word } from './words';

export interface Span {
  start: number;
  end: number;
}

interface Match extends Span {
  term: Term;
}

export interface Excerpt {
  /** On one line, with … where it was cut. */
  text: string;
  marks: Span[];
  /** The offset of its first match in the whole text. */
  at: number;
}

/** In characters. */
const EXCERPT = { length: 200, before: 36, shown: 90, compared: 600 };

function* matchesIn(text: string, terms: Term[]): Generator<Match> {
  if (terms.length === 0) return;
  const longest = Math.max(...terms.map(({ lead }) => lead.length));
  const earlier: Word[] = [];
  for (const word of wordsOf(text)) {
    for (const term of terms) {
      const { lead, last, isPrefix } = term;
      if (!(isPrefix ? word.folded.startsWith(last[0]) : last.includes(word.folded))) continue;
      const first = earlier.length - lead.length;
      if (lead.every((folded, i) => earlier[first + i]?.folded === folded))
        yield { term, start: (earlier[first] ?? word).start, end: word.end };
    }
    if (earlier.push(word) > longest) earlier.shift();
  }
}

/** In order, with those that overlap joined. */
function joined(matches: Span[]): Span[] {
  const spans: Span[] = [];
  for (const { start, end } of matches.toSorted((a, b) => a.start - b.start)) {
    const previous = spans.at(-1);
    if (previous && start < previous.end) previous.end = Math.max(previous.end, end);
    else spans.push({ start, end });
  }
  return spans;
}

/** Where the terms are in a text as it is written, up to `most` times. */
export const findSpans = (text: string, terms: Term[], most = Infinity): Span[] =>
  joined([...matchesIn(text, terms).take(most)]);

/** The early passage that has most of the terms. Null where the text has none. */
export function excerptOf(text: string, terms: Term[]): Excerpt | null {
  const first = matchesIn(text, terms).next().value as Match | undefined;
  if (!first) return null;
  const near = terms.length > 1 ? text.slice(first.start, first.start + EXCERPT.compared) : '';
  const matches = [...matchesIn(near, terms)];
  const variety = matches.map(({ start }, i) => {
    const following = matches.slice(i, i + EXCERPT.shown).filter(({ end }) => end <= start + EXCERPT.shown);
    return new Set(following.map(({ term }) => term)).size;
  });
  const best = variety.reduce((most, count, i) => (count > variety[most] ? i : most), 0);
  const at = first.start + (matches.at(best)?.start ?? 0);

  const from = Math.max(0, at - EXCERPT.before);
  const to = at + EXCERPT.length;
  const before = from > 0 ? text.slice(from, at).replace(/^\S*\s+|^/, '…') : text.slice(0, at);
  const after = to < text.length ? text.slice(at, to).replace(/\s+\S*$|$/, '…') : text.slice(at);
  const line = (before + after).replace(/\s+/g, ' ').trim().toWellFormed();
  return { text: line, marks: findSpans(line, terms), at };
}
