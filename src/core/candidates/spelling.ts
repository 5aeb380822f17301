import { looksLikeAcronym } from '../text/characters';
import { capitalsForced, EMPTY_WORD, Gap, gapOf, wordOf } from '../text/token';
import type { Candidates } from './candidates';

/** A capital at the start of a sentence or in a heading is little evidence of how a term is written. */
const FORCED_WEIGHT = 0.01;
/** Authors capitalise terms that they define or stress, so the fewer capitals win a close vote. */
const LOWER_CASE_BONUS = 2;
/** A long form is shown unless its acronym is in twice as many documents. */
const ACRONYM_WEIGHT = 0.5;

export interface Spelling {
  term: string;
  /** Commonest first. */
  variants: { text: string; count: number }[];
}

interface Variant {
  text: string;
  words: number;
  count: number;
  /** Occurrences whose capitals were the author's choice. */
  free: number;
  documents: number;
  lastDocument: number;
}

/** How the target writes a term, and the way to show it. */
export function spell(candidates: Candidates, term: number): Spelling {
  const variants = collectVariants(candidates, term);
  const wordings = [...Map.groupBy(variants, ({ text }) => text.toLowerCase()).values()].map((casings) => {
    const { text, words } = maxBy(casings, casingWeight);
    const documents = casings.reduce((sum, casing) => sum + casing.documents, 0);
    return { text, weight: documents * (words === 1 && looksLikeAcronym(text) ? ACRONYM_WEIGHT : 1) };
  });
  return {
    term: candidates.terms[term].label ?? maxBy(wordings, ({ weight }) => weight).text,
    variants: foldSentenceCase(variants).sort((a, b) => b.count - a.count),
  };
}

const casingWeight = ({ text, count, free }: Variant): number =>
  (free + FORCED_WEIGHT * count) *
  (text === text.toLowerCase() ? LOWER_CASE_BONUS : text === text.toUpperCase() ? 1 / LOWER_CASE_BONUS : 1);

const maxBy = <T>(items: T[], weight: (item: T) => number): T =>
  items.reduce((best, item) => (weight(item) > weight(best) ? item : best));

function collectVariants({ occurrences, target, lexicon }: Candidates, term: number): Variant[] {
  const byText = new Map<string, Variant>();
  // Spelling out each occurrence would be slow, so they are first told apart by a hash of their words.
  const byHash = new Map<number, Variant>();
  for (const i of occurrences.of(term)) {
    const document = occurrences.document[i];
    const { tokens } = target[document];
    const from = occurrences.from[i];
    const to = occurrences.to[i];
    let hash = wordOf(tokens[from]);
    for (let t = from + 1; t < to; t++) hash = (Math.imul(hash, 0x9e3779b1) + (tokens[t] & ~0xf8)) | 0;

    let variant = byHash.get(hash);
    if (!variant) {
      const text = writeOut(tokens.subarray(from, to), lexicon.texts);
      variant = byText.get(text) ?? {
        text,
        words: to - from,
        count: 0,
        free: 0,
        documents: 0,
        lastDocument: -1,
      };
      byText.set(text, variant);
      byHash.set(hash, variant);
    }
    variant.count++;
    if (!capitalsForced(tokens[from]) && !capitalsForced(tokens[to - 1])) variant.free++;
    if (variant.lastDocument !== document) variant.documents++;
    variant.lastDocument = document;
  }
  return [...byText.values()];
}

export function writeOut(tokens: Uint32Array, texts: string[]): string {
  let text = texts[wordOf(tokens[0])];
  for (const token of tokens.subarray(1)) {
    if (wordOf(token) === EMPTY_WORD) continue;
    const gap = gapOf(token);
    text += (gap === Gap.Hyphen ? '-' : gap === Gap.Attached ? '' : ' ') + texts[wordOf(token)];
  }
  return text.replace(/'s$/i, '');
}

/** `Rural libraries`, only ever at the start of a sentence, is no variant of `rural libraries`. */
function foldSentenceCase(variants: Variant[]): Spelling['variants'] {
  const written = new Set(variants.map(({ text }) => text));
  const counts = new Map<string, number>();
  for (const { text, count, free } of variants) {
    const lowered = text[0].toLowerCase() + text.slice(1);
    const shown = free === 0 && written.has(lowered) ? lowered : text;
    counts.set(shown, (counts.get(shown) ?? 0) + count);
  }
  return [...counts].map(([text, count]) => ({ text, count }));
}
