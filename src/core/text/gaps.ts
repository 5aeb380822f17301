import { Kind, kindAt } from './characters';
import type { WordOffsets } from './split-words';
import { Gap } from './token';

/** Lines between these lengths are taken to be wrapped prose, whose line ends mean nothing. */
const SHORTEST_WRAPPED_LINE = 45;
const LONGEST_WRAPPED_LINE = 130;

const LONGEST_LABEL = 24;
const LONGEST_QUOTATION = 200;

const HYPHEN = /^[-‐‑–]$/;
const HYPHEN_AT_LINE_END = /^[-‐\u00ad][ \t]*(?:\r\n|\r|\n)[ \t]*$/;
const LINE_END = /\r\n|[\r\n\u2028]/g;
const FULL_STOP = /[.!?…][^\s.!?…]{0,3}\s/;
const ABBREVIATION = /^(?:\p{Lu}|mrs?|ms|dr|prof|st|vs|al|cf|fig|eq|no|vol|pp?)$/iu;

export interface Gaps {
  /** The gap before each word. */
  gaps: Gap[];
  /** The words that follow a hyphen at the end of a line, and so may be second halves. */
  afterLineHyphen: number[];
}

/** Classifies what stands between words, which also marks the sentences. */
export function findGaps(text: string, { starts, ends }: WordOffsets): Gaps {
  const gaps: Gap[] = [];
  const afterLineHyphen: number[] = [];
  let lineStart = 0;
  for (let i = 0; i < starts.length; i++) {
    const from = i > 0 ? ends[i - 1] : 0;
    const to = starts[i];
    if (i === 0) gaps.push(Gap.Sentence);
    else if (from === to) gaps.push(Gap.Attached);
    else if (to - from === 1 && text[from] === ' ') gaps.push(Gap.Space);
    else if (to - from === 1 && text[from] === '-') gaps.push(Gap.Hyphen);
    else if (to - from === 2 && text.startsWith(', ', from)) gaps.push(Gap.Punctuation);
    else {
      const between = text.slice(from, to);
      const lineEnds = between.match(LINE_END)?.length ?? 0;
      if (HYPHEN.test(between)) gaps.push(Gap.Hyphen);
      else if (/^['’] $/.test(between) && isPossessive(text, from)) gaps.push(Gap.Space);
      else if (lineEnds === 1 && HYPHEN_AT_LINE_END.test(between)) {
        gaps.push(Gap.Hyphen);
        afterLineHyphen.push(i);
      } else {
        const mayStartSentence = kindAt(text, to) !== Kind.Lower;
        const ownLine = lineEnds === 1 && !isWrapped(from - lineStart, kindAt(text, to));
        const stop = FULL_STOP.test(between)
          ? !isAbbreviation(text, starts[i - 1], from)
          : isLabel(text, lineStart, from);
        const sentence =
          lineEnds > 1 || /[。！？।؟\f\u2029]/.test(between) || (mayStartSentence && (stop || ownLine));
        gaps.push(sentence ? Gap.Sentence : isPlainSpace(between, lineEnds) ? Gap.Space : Gap.Punctuation);
      }
      if (lineEnds > 0) lineStart = to;
    }
  }
  return { gaps, afterLineHyphen };
}

function isWrapped(lineLength: number, next: Kind): boolean {
  const width = next === Kind.Unspaced ? 2 * lineLength : lineLength;
  return width >= SHORTEST_WRAPPED_LINE && width <= LONGEST_WRAPPED_LINE;
}

/** The apostrophe of `farmers’ markets` ends no phrase, but one that closes a quotation does. */
function isPossessive(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - LONGEST_QUOTATION), at);
  return /s$/i.test(before) && !/(?<![\p{L}\p{N}])['‘`]\p{L}(?:[^'’]|['’]\p{L})*$/u.test(before);
}

/** Dr. and an initial end no sentence, but the D of `vitamin D.` does. */
function isAbbreviation(text: string, start: number, end: number): boolean {
  if (text[end] !== '.' || end - start > 4 || !ABBREVIATION.test(text.slice(start, end))) return false;
  return end - start > 1 || !/(?:^|\s)\p{Ll}+ $/u.test(text.slice(Math.max(0, start - 20), start));
}

/** `METHODS:` or a speaker's name opens a line as a sentence of its own, so its repeats count as boilerplate. */
function isLabel(text: string, lineStart: number, end: number): boolean {
  return (
    text[end] === ':' && end - lineStart <= LONGEST_LABEL && /^[\p{Lu} .]+$/u.test(text.slice(lineStart, end))
  );
}

/** A tab or a wide space within a line parts the columns of a table. */
function isPlainSpace(between: string, lineEnds: number): boolean {
  return !/\S/.test(between) && (lineEnds > 0 || (between.length < 3 && !between.includes('\t')));
}
