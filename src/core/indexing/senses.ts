import type { Evidence } from './evidence';
import type { Subjects } from './subjects';

/**
 * Milne and Witten's measure, from the links that two concepts share, clamped to [0, 1]. A concept counts among its
 * own links, so that two which are linked directly are related.
 */
export function relatedness(subjects: Subjects, a: number, b: number): number {
  const [ofA, ofB] = [a, b].map((subject) => [subject, ...subjects.linksOf(subject).all]);
  const shared = ofA.filter((subject) => ofB.includes(subject)).length;
  if (shared === 0) return 0;
  const [fewer, more] = [Math.min(ofA.length, ofB.length), Math.max(ofA.length, ofB.length)];
  return more === shared
    ? 1
    : Math.max(0, 1 - Math.log(more / shared) / Math.log(subjects.uris.length / fewer));
}

/**
 * For each subject that is named only by an ambiguous label, how well it fits beside the best of that label's senses:
 * 1 for the best. `meant` tells how often a subject was both named and given in training.
 */
export function senseFits(
  found: Map<number, Evidence>,
  subjects: Subjects,
  meant: (subject: number) => number,
): Map<number, number> {
  const isContext = (subject: number): boolean => {
    const evidence = found.get(subject);
    return evidence !== undefined && evidence.count > 0 && evidence.rivals.length === 0;
  };
  const known = new Map<number, number>();
  function closeness(sense: number): number {
    if (!known.has(sense)) {
      const near = subjects.linksOf(sense).all.flatMap((other) => [other, ...subjects.linksOf(other).all]);
      const context = [...new Set(near)].filter((other) => other !== sense && isContext(other));
      known.set(
        sense,
        context.reduce((sum, other) => sum + relatedness(subjects, sense, other), 0),
      );
    }
    return known.get(sense) ?? 0;
  }
  const fits = new Map<number, number>();
  for (const [subject, { rivals }] of found) {
    if (rivals.length === 0) continue;
    const senses = [subject, ...rivals];
    const hasContext = senses.some((sense) => closeness(sense) > 0);
    // The half lets context choose a sense that training never saw.
    const weights = senses.map((sense) => (meant(sense) + 0.5) * (hasContext ? closeness(sense) : 1));
    fits.set(subject, weights[0] / Math.max(...weights));
  }
  return fits;
}
