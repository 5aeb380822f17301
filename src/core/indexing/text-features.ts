import type { Evidence } from './evidence';
import type { Subjects } from './subjects';

/** A subject as a document names it. */
export interface Named {
  subject: number;
  evidence: Evidence;
  /** From `senseFits`; 1 where its label is not ambiguous. */
  fit: number;
}

export interface TextContext {
  found: Map<number, Evidence>;
  subjects: Subjects;
  words: number;
  /** The count of the subject that is named most. */
  most: number;
}

export const textContextOf = (
  found: Map<number, Evidence>,
  subjects: Subjects,
  words: number,
): TextContext => ({
  found,
  subjects,
  words,
  most: found.values().reduce((most, { count }) => Math.max(most, count), 1),
});

const LOGS = Float64Array.from({ length: 256 }, (_, count) => Math.log1p(count));
/** Every subject found is described, most by small counts. */
const log1p = (count: number): number => (count < LOGS.length ? LOGS[count] : Math.log1p(count));

export const TEXT_FEATURES = [
  'isNamed',
  'count',
  'outer',
  'whole',
  'shareOfMost',
  'preferred',
  'verbatim',
  'reworded',
  'inTitle',
  'opening',
  'introduction',
  'earliness',
  'spread',
  'length',
  'fit',
  'isAmbiguous',
  'derived',
  'scattered',
  'inside',
  'looseOpening',
  'linksNamed',
  'linkedMentions',
  'narrowerMentions',
  'related',
  'narrower',
  'words',
] as const;

/** In the order of `TEXT_FEATURES`. */
export function textFeatures(
  { subject, evidence, fit }: Named,
  { found, subjects, words, most }: TextContext,
): number[] {
  const { count } = evidence;
  const links = subjects.linksOf(subject);
  let linksNamed = 0;
  let linkedMentions = 0;
  let narrowerMentions = 0;
  for (const other of links.all) {
    const outer = found.get(other)?.outer ?? 0;
    if (outer === 0) continue;
    linksNamed++;
    linkedMentions += outer;
    if (links.narrower.includes(other)) narrowerMentions += outer;
  }
  const share = (some: number): number => (count > 0 ? some / count : 0);
  return [
    Number(count > 0),
    log1p(count),
    log1p(evidence.outer),
    share(evidence.whole),
    Math.sqrt(count / most),
    share(evidence.preferred),
    share(evidence.verbatim),
    share(evidence.reworded),
    Math.min(1, evidence.inTitle),
    Math.log1p(2 * evidence.opening),
    Math.log1p(evidence.introduction),
    count > 0 ? Math.log((words + 10) / (evidence.first + 10)) : 0,
    count > 0 ? (evidence.last - evidence.first) / words : 0,
    Math.min(2, Math.max(0, evidence.length - 1)),
    fit,
    Number(evidence.rivals.length > 0),
    log1p(evidence.derived),
    log1p(evidence.scattered),
    log1p(evidence.inside),
    Math.log1p(2 * evidence.looseOpening),
    log1p(linksNamed),
    log1p(linkedMentions),
    log1p(narrowerMentions),
    log1p(links.related.length),
    log1p(links.narrower.length),
    Math.log(words + 10),
  ];
}
