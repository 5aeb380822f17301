import { ratio } from './measures';

const SIDES = ['both', 'onlyFirst', 'onlySecond'] as const;

/** Two sides' answers for a document, by who gave them. */
export type Overlap<Answer = string> = Record<(typeof SIDES)[number], Answer[]>;

export type AnswerTally = Record<keyof Overlap, number> & { answer: string };

/** Neither list may repeat an answer. */
export const overlapOf = <Answer>(first: readonly Answer[], second: readonly Answer[]): Overlap<Answer> => ({
  both: first.filter((answer) => second.includes(answer)),
  onlyFirst: first.filter((answer) => !second.includes(answer)),
  onlySecond: second.filter((answer) => !first.includes(answer)),
});

/** Rolling's consistency, 2C / (A + B), which is the F1 of either set against the other. */
export const rolling = ({ both, onlyFirst, onlySecond }: Overlap<unknown>): number =>
  ratio(2 * both.length, 2 * both.length + onlyFirst.length + onlySecond.length);

/** Hooper's consistency, C / (A + B − C). */
export const hooper = ({ both, onlyFirst, onlySecond }: Overlap): number =>
  ratio(both.length, both.length + onlyFirst.length + onlySecond.length);

/** The answers with a count above 0, highest first. */
export function mostDisputed(overlaps: Overlap[], countOf: (tally: AnswerTally) => number): AnswerTally[] {
  const tallies = new Map<string, AnswerTally>();
  for (const overlap of overlaps)
    for (const side of SIDES)
      for (const answer of overlap[side]) {
        const tally = tallies.get(answer) ?? { answer, both: 0, onlyFirst: 0, onlySecond: 0 };
        tally[side]++;
        tallies.set(answer, tally);
      }
  return [...tallies.values()]
    .filter((tally) => countOf(tally) > 0)
    .sort((a, b) => countOf(b) - countOf(a) || a.both - b.both || (a.answer < b.answer ? -1 : 1));
}
