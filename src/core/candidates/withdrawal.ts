import type { CorpusDocument } from './corpus-document';
import type { Counter } from './counting-plan';
import type { Occurrences } from './occurrences';
import type { Phrase } from './phrase';

/** A phrase left with less than this share of its occurrences was only ever a part of longer ones. */
const LEAST_OWN_SHARE = 0.1;

/** Marks the phrases that dividing the target has left with no life of their own. */
export function findWeakPhrases(
  phrases: Phrase[],
  found: Occurrences,
  terms: number,
  minDf: number,
): Uint8Array {
  const { counts, documents } = found.tally(terms);
  // What is written as one word has no parts to fall into.
  return Uint8Array.from(phrases, ({ solid, count }, term) =>
    Number(solid === 0 && (documents[term] < minDf || counts[term] < LEAST_OWN_SHARE * count)),
  );
}

/**
 * Gives the occurrences of weak phrases to their parts, as `counter`, which lacks those phrases, divides
 * them. Returns the target's new occurrences, and changes the context's counts in place.
 */
export function withdraw(
  weak: Uint8Array,
  counter: Counter,
  counted: { phrases: Phrase[]; target: CorpusDocument[]; found: Occurrences; contextCounts: Int32Array },
): Occurrences {
  const { phrases, target, found, contextCounts } = counted;
  phrases.forEach((phrase, term) => {
    if (!weak[term] || contextCounts[term] === 0) return;
    const parts = counter.divide(phrase);
    for (let i = 0; i < parts.count; i++) contextCounts[parts.term[i]] += contextCounts[term];
  });
  return found.replace(weak, (d, from, to) => counter.divide({ document: target[d], from, to }));
}
