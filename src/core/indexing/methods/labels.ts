import { z } from 'zod';
import { sigmoid } from '../../learning/logistic';
import { embeddingsOption } from '../../meaning/option';
import { evidenceOf } from '../evidence';
import { labelLogit } from '../label-score';
import { meantSubjects } from '../meaning/label-meaning';
import { bestFirst, type IndexingMethod } from '../method';
import { senseFits } from '../senses';
import { textContextOf, textFeatures } from '../text-features';

/** Some concept is always the nearest. Below this, one that is not named is seldom even on the subject. */
const LEAST_RESEMBLANCE = 0.15;

export const labels: IndexingMethod = {
  id: 'labels',
  name: 'Label matching',
  technicalName: 'untrained',
  summary:
    'Finds the vocabulary’s labels in the text, and ranks them by frequency, position and their links to one another. With an embedding model, it also finds what the text only paraphrases. It needs no training.',
  citation: 'Headword’s own.',
  options: z.object({ embeddings: embeddingsOption(true) }),
  version: 1,
  suggester: (_, setting) => (document) => {
    const { subjects } = setting;
    const found = evidenceOf(document, setting);
    const context = textContextOf(found, subjects, document.tokens.length);
    const fits = senseFits(found, subjects, () => 0);
    const { meaning } = document;
    // Only meaning makes a looser match worth suggesting.
    const weighed = [...found].filter(([, { count }]) => meaning || count > 0);
    const chances = weighed.map(([subject, evidence]) => {
      const fit = fits.get(subject) ?? 1;
      const chance = sigmoid(labelLogit(textFeatures({ subject, evidence, fit }, context)));
      // With no training to rule it out, a sense that does not fit stays, well behind the one that does.
      return chance * (0.25 + 0.75 * fit);
    });
    if (!meaning)
      return bestFirst(weighed.map(([subject], i) => ({ uri: subjects.uris[subject], score: chances[i] })));
    const meant = meantSubjects(meaning, found, {
      indices: Int32Array.from(weighed, ([subject]) => subject),
      values: Float32Array.from(chances),
    });
    return bestFirst(
      [...meant]
        .filter(([subject, { resemblance }]) => found.get(subject)?.count || resemblance >= LEAST_RESEMBLANCE)
        .map(([subject, { logit }]) => ({ uri: subjects.uris[subject], score: sigmoid(logit) })),
    );
  },
};
