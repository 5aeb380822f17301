import { z } from 'zod';
import { sigmoid } from '../../learning/logistic';
import { evidenceOf } from '../evidence';
import { labelLogit } from '../label-score';
import { bestFirst, type IndexingMethod } from '../method';
import { senseFits } from '../senses';
import { textContextOf, textFeatures } from '../text-features';

export const labels: IndexingMethod = {
  id: 'labels',
  name: 'Label matching',
  technicalName: 'untrained',
  summary:
    'Finds the vocabulary’s labels in the text, and ranks them by frequency, position and their links to one another. It needs no training.',
  citation: 'Headword’s own.',
  options: z.object({}),
  version: 1,
  suggester: (_, setting) => (document) => {
    const { subjects } = setting;
    const found = evidenceOf(document, setting);
    const context = textContextOf(found, subjects, document.tokens.length);
    const fits = senseFits(found, subjects, () => 0);
    return bestFirst(
      [...found]
        .filter(([, { count }]) => count > 0)
        .map(([subject, evidence]) => {
          const fit = fits.get(subject) ?? 1;
          const chance = sigmoid(labelLogit(textFeatures({ subject, evidence, fit }, context)));
          // With no training to rule it out, a sense that does not fit stays, well behind the one that does.
          return { uri: subjects.uris[subject], score: chance * (0.25 + 0.75 * fit) };
        }),
    );
  },
};
