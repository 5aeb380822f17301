import { continuesCompound, endsPhrase } from '../../text/token';
import { WordReader } from '../../text/word-reader';
import type { Holder, LabelIndex } from './label-index';
import { isAcronym, withoutQualifier } from './wording';

const HEAD_FIRST = new Set(['fr', 'es', 'it', 'pt', 'ro', 'ca', 'gl', 'ar', 'he', 'id', 'ms', 'vi', 'ga']);
/** These write a compound as one word, with its head last. */
const COMPOUNDING = new Set(['de', 'nl', 'sv', 'da', 'no', 'nb', 'nn', 'fi', 'et', 'hu', 'is']);
export const PREPOSITION =
  /^(of|for|in|on|to|with|by|from|at|against|between|without|under|der|des|für|von|im|zur?|van|voor)$/;
const CONJUNCTION = /^(and|or|und|oder|et|ou|en|och|og|ja|y)$/;
/** A non-metal is no kind of metal. */
const DENIAL = /^(non|anti|pseudo|quasi|nicht|no|not)(\b|$)/i;
const SHORTEST_PART = 4;

export interface Head extends Holder {
  /** How many words it has. 0 is the end of a compound word. */
  words: number;
}

/** The ways to drop modifiers from a term, longest first: `raised peat bogs` gives `peat bogs`, then `bogs`. */
function headsOf(term: string, language: string): { text: string; words: number }[] {
  const text = withoutQualifier(term);
  const { words, gaps, starts, ends } = WordReader.for(language).read(text);
  const lower = words.map((word) => word.text.toLowerCase());
  if (gaps.slice(1).some(endsPhrase) || lower.some((word) => CONJUNCTION.test(word))) return [];
  if (lower.length === 0 || DENIAL.test(text) || isAcronym(text)) return [];
  const heads: { text: string; words: number }[] = [];
  const add = (from: number, to: number): void =>
    void heads.push({ text: text.slice(starts[from], ends[to - 1]), words: to - from });

  if (HEAD_FIRST.has(language)) {
    for (let to = words.length - 1; to > 0; to--) if (!continuesCompound(gaps[to])) add(0, to);
    return heads;
  }
  const isPreposition = (word: string, i: number): boolean =>
    i > 0 && !continuesCompound(gaps[i]) && PREPOSITION.test(word);
  const end = lower.some(isPreposition) ? lower.findIndex(isPreposition) : words.length;
  for (let from = end < words.length ? 0 : 1; from < end; from++)
    if (COMPOUNDING.has(language) || !continuesCompound(gaps[from])) add(from, end);
  const last = lower[end - 1];
  if (COMPOUNDING.has(language))
    for (let at = SHORTEST_PART; at <= last.length - SHORTEST_PART; at++)
      heads.push({ text: last.slice(at), words: 0 });
  return heads;
}

/** The concepts named by the longest head that the vocabulary has. */
export function conceptsHeading(term: string, index: LabelIndex): Head[] {
  const marksNames = (index.style === 'lower' || index.style === 'sentence') && index.language !== 'de';
  for (const { text, words } of headsOf(term, index.language)) {
    // Santa Maria is no kind of Maria.
    if (marksNames && /^\p{Lu}\p{Ll}/u.test(text) && !term.startsWith(text)) continue;
    // Outside English words are matched by stem, and a Schule is no Schüler.
    const isSame = (other: string): boolean =>
      index.language === 'en' || withoutQualifier(other).toLowerCase() === text.toLowerCase();
    const holders = index
      .findCurrent(text)
      .filter(({ label }) => label.role !== 'hiddenLabel' && isSame(label.text));
    const best = holders.filter(({ label }) => label.role === holders[0].label.role);
    if (best.length > 0) return best.map(({ uri, label }) => ({ uri, label, words }));
  }
  return [];
}
