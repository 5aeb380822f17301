import type { Verdicts } from '../training';
import type { Reading } from './reading';

/** How each subject was used in training, in documents. */
export interface Usage {
  documents: number;
  given: Float32Array;
  named: Float32Array;
  /** Both named and given. */
  meant: Float32Array;
  /** Found, if only loosely, and given. */
  foundRight: Float32Array;
  /** What `foundRight` would be if label matching were right about this subject. */
  expected: Float32Array;
}

const COUNTS = ['given', 'named', 'meant', 'foundRight', 'expected'] as const;

export const emptyUsage = (subjects: number): Usage => ({
  documents: 0,
  given: new Float32Array(subjects),
  named: new Float32Array(subjects),
  meant: new Float32Array(subjects),
  foundRight: new Float32Array(subjects),
  expected: new Float32Array(subjects),
});

export function countUsage(
  usage: Usage,
  { chances, text }: Reading,
  { gold, rejected, isWhole }: Verdicts,
): void {
  usage.documents++;
  for (const subject of gold) usage.given[subject]++;
  chances.indices.forEach((subject, i) => {
    const isGiven = gold.includes(subject);
    if (!isGiven && !isWhole && !rejected.includes(subject)) return;
    const isNamed = Number(Boolean(text.found.get(subject)?.count));
    usage.named[subject] += isNamed;
    usage.expected[subject] += chances.values[i];
    if (!isGiven) return;
    usage.meant[subject] += isNamed;
    usage.foundRight[subject]++;
  });
}

/** `numbers` gives each subject's place in the sum, where that has changed. */
export function sumUsage(parts: Usage[], subjects: number, numbers?: (number | undefined)[]): Usage {
  const usage = emptyUsage(subjects);
  for (const part of parts) {
    usage.documents += part.documents;
    for (const name of COUNTS) {
      part[name].forEach((count, subject) => {
        const number = numbers ? numbers[subject] : subject;
        if (number !== undefined) usage[name][number] += count;
      });
    }
  }
  return usage;
}
