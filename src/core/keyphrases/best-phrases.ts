import { writeOut } from '../candidates/spelling';
import type { LexiconPage } from '../text/lexicon';
import { capitalsForced } from '../text/token';
import type { Weighted } from './method';
import type { Phrase, PhraseKey, Text } from './phrases';

export interface Keyphrase extends Weighted {
  /** As the text writes it, if it does. */
  term: string;
}

/** Enough occurrences to tell the usual spelling. */
const MOST_COMPARED = 20;

export const isAbsent = ({ phrase }: Weighted): boolean => phrase.starts.length === 0;

/** Ties go to the earlier phrase, and then to the longer. */
export function bestPhrases(
  text: Text,
  weighted: Weighted[],
  k: number,
  lexicon: LexiconPage,
  blocked?: ReadonlySet<PhraseKey>,
): Keyphrase[] {
  const allowed = blocked ? weighted.filter(({ phrase }) => !blocked.has(phrase.key)) : weighted;
  // Numbers sort much faster than objects do.
  const least = new Float64Array(allowed.map(({ score }) => score)).sort().at(-k) ?? -Infinity;
  return allowed
    .filter(({ score }) => score >= least)
    .sort(
      (a, b) =>
        b.score - a.score || a.phrase.starts[0] - b.phrase.starts[0] || b.phrase.ends[0] - a.phrase.ends[0],
    )
    .slice(0, k)
    .map(({ phrase, score, term }) => ({ phrase, score, term: term ?? asWritten(text, phrase, lexicon) }));
}

/** The commonest spelling. One whose capitals are those of a heading or a sentence's start counts for little. */
function asWritten({ tokens }: Text, { starts, ends }: Phrase, { texts }: LexiconPage): string {
  if (starts.length === 1) return writeOut(tokens.subarray(starts[0], ends[0]), texts);
  const votes = new Map<string, number>();
  let best = '';
  for (let i = 0; i < starts.length && i < MOST_COMPARED; i++) {
    const written = writeOut(tokens.subarray(starts[i], ends[i]), texts);
    const vote = (votes.get(written) ?? 0) + (capitalsForced(tokens[starts[i]]) ? 0.01 : 1);
    votes.set(written, vote);
    if (vote > (votes.get(best) ?? 0)) best = written;
  }
  return best;
}
