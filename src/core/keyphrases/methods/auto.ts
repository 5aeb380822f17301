import { z } from 'zod';
import { hasTags } from '../../candidates/corpus-document';
import { gatherCandidates, type Candidate } from '../evidence/candidates';
import { describer, FEATURES } from '../evidence/features';
import { Habits } from '../evidence/habits';
import { weightsFor } from '../evidence/weights';
import type { ExtractionMethod } from '../method';
import { maxWordsOption } from '../patterns';
import type { Text } from '../phrases';

export const nounPhrasesOf = (text: Text, maxWords: number): Candidate[] =>
  gatherCandidates(text, maxWords).filter(({ nominal }) => nominal > 0);

export const auto: ExtractionMethod = {
  id: 'auto',
  name: 'Automatic',
  technicalName: 'auto',
  summary:
    'Weighs noun phrases by frequency, rarity, position and how often they stand alone, in a balance that suits the document’s length. It is the most accurate without training.',
  citation: 'Headword’s own.',
  options: z.object({ maxWords: maxWordsOption(5) }),
  version: 1,
  usesCollection: true,
  weigher(collection, { maxWords }) {
    const habits = new Habits(collection);
    const row = new Float32Array(FEATURES.length);
    return (text) => {
      const describe = describer(text, habits);
      const weights = weightsFor(text.tokens.length, hasTags(text));
      let best = -Infinity;
      const weighted = nounPhrasesOf(text, maxWords).map((phrase) => {
        describe(phrase, row);
        let sum = 0;
        for (let i = 0; i < row.length; i++) sum += weights[i] * row[i];
        best = Math.max(best, sum);
        return { phrase, score: sum };
      });
      for (const each of weighted) each.score = Math.exp(each.score - best);
      return weighted;
    };
  },
};
