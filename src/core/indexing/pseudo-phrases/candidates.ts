import { z } from 'zod';
import type { CorpusDocument } from '../../candidates/corpus-document';
import type { Setting } from '../method';
import type { Subjects } from '../subjects';
import { PseudoPhraseMatcher } from './matcher';

export const candidateOptions = z.object({
  minCount: z.int().min(1).max(20).default(1).meta({ title: 'Fewest mentions of a concept' }),
  spreadCounts: z.boolean().default(false).meta({ title: 'Spread counts to related concepts' }),
});
export type CandidateOptions = z.infer<typeof candidateOptions>;

/** A concept that a document may be about. */
export interface Candidate {
  subject: number;
  count: number;
  /** The token positions of its first and last mentions. */
  first: number;
  last: number;
  /** The words in the longest of its labels that matched. */
  length: number;
}

/** By their subjects' numbers. */
export type Candidates = Map<number, Candidate>;

const matchers = new WeakMap<Setting, Map<string, PseudoPhraseMatcher>>();

function matcherFor(setting: Setting, language: string): PseudoPhraseMatcher {
  const byLanguage = matchers.get(setting) ?? new Map<string, PseudoPhraseMatcher>();
  const matcher = byLanguage.get(language) ?? new PseudoPhraseMatcher(setting, language);
  matchers.set(setting, byLanguage.set(language, matcher));
  return matcher;
}

/** A mention of a non-descriptor counts for its descriptor. */
export function candidatesOf(
  { tokens, language }: CorpusDocument,
  setting: Setting,
  { minCount, spreadCounts }: CandidateOptions,
): Candidates {
  const candidates: Candidates = new Map();
  matcherFor(setting, language).match(tokens, ({ subject, length }, from) => {
    const known = candidates.get(subject);
    if (!known) return void candidates.set(subject, { subject, count: 1, first: from, last: from, length });
    // Two of its labels may start at one word.
    if (from > known.last) known.count++;
    known.last = from;
    known.length = Math.max(known.length, length);
  });
  for (const { subject, count } of candidates.values()) if (count < minCount) candidates.delete(subject);
  return spreadCounts ? spread(candidates, setting.subjects) : candidates;
}

/** Adds each candidate's count to every concept one link away. One that the text never names has a length of 0. */
function spread(named: Candidates, subjects: Subjects): Candidates {
  const all: Candidates = structuredClone(named);
  for (const candidate of named.values()) {
    for (const subject of subjects.linksOf(candidate.subject).all) {
      const known = all.get(subject);
      if (known) known.count += candidate.count;
      else all.set(subject, { ...candidate, subject, length: 0 });
    }
  }
  return all;
}
