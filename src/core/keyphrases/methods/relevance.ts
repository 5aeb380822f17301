import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf, type CandidateOptions } from '../patterns';
import { countCandidates } from '../training/filtering';
import { usesIn, type Use, type Uses } from '../training/uses';

/**
 * The documents relevant to a phrase are those that have it as a keyword. Where there are none, this is IDF.
 * Each cell of the table has 0.5 added.
 */
export function relevanceWeight({ inText: n, asKeyword: R, inBoth: r }: Use, N: number): number {
  return Math.log((r + 0.5) / (R - r + 0.5) / ((n - r + 0.5) / (N - n - R + r + 0.5)));
}

export const relevance: ExtractionMethod<CandidateOptions, Uses> = {
  id: 'relevance',
  name: 'Keywords used before',
  technicalName: 'Relevance weighting',
  summary: 'Favours a frequent phrase if the training documents that contain it also have it as a keyword.',
  citation: 'Robertson and Spärck Jones (1976), Relevance weighting of search terms.',
  options: candidateOptions('noun-phrases', 4),
  version: 1,
  usesCollection: false,
  train: (examples, _, options, progress) => ({ learned: countCandidates(examples, options, progress) }),
  weigher(_, options, uses) {
    const useOf = usesIn(uses);
    return (text) =>
      candidatesOf(text, options).map((phrase) => ({
        phrase,
        score: phrase.starts.length * relevanceWeight(useOf(phrase.key), uses.documents),
      }));
  },
};
