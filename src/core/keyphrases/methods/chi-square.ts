import { ABSENT } from '../../key-table';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf, type CandidateOptions } from '../patterns';
import { PhraseCounts } from '../phrase-counts';

export const chiSquare: ExtractionMethod<CandidateOptions> = {
  id: 'chi-square',
  name: 'Unevenly spread phrases',
  technicalName: 'Nagao’s χ²',
  summary:
    'Favours phrases that gather in a few documents, rather than spreading evenly through the collection.',
  citation: 'Nagao, Mizutani and Ikeda (1976).',
  options: candidateOptions('noun-phrases', 3),
  version: 1,
  usesCollection: true,
  weigher(collection, options, _, progress) {
    const counts = new PhraseCounts(collection.units, options, progress);
    // Σ (f − m)² / m equals Σ f² / m − Σ f, in which documents without the term play no part.
    const squares = new Float64Array(counts.totals.length);
    for (const unit of counts.units) {
      unit.counts.forEach((count, i) => (squares[unit.terms[i]] += (count ** 2 * counts.total) / unit.total));
    }
    return (text) => {
      const phrases = candidatesOf(text, options);
      const length = phrases.reduce((sum, { starts }) => sum + starts.length, 0);
      return phrases.map((phrase) => {
        const term = counts.termOf(phrase.key);
        // A phrase that the collection lacks is weighed as if its document were added.
        if (term === ABSENT) return { phrase, score: (phrase.starts.length * counts.total) / length };
        return { phrase, score: squares[term] / counts.totals[term] - counts.totals[term] };
      });
    };
  },
};
