import { z } from 'zod';
import { embeddingsOption } from '../../meaning/option';
import { vectoriser } from '../classifying/term-vectors';
import type { IndexingMethod } from '../method';
import { CandidateFinder } from '../ranking/candidates';
import { NEIGHBOURS, restoreExperience } from '../ranking/experience';
import { read } from '../ranking/reading';
import { shortlist } from '../ranking/shortlist';
import { suggestionsOf, trainRanker, type Ranker } from '../ranking/train-ranker';
import { finderFor } from '../subject-finder';

const options = z.object({
  trees: z.int().min(0).max(1000).default(120).meta({ title: 'Number of trees' }),
  embeddings: embeddingsOption(true),
});

export const ranker: IndexingMethod<z.infer<typeof options>, Ranker> = {
  id: 'ranker',
  name: 'Labels and classification together',
  technicalName: 'ranker',
  summary:
    'Weighs the labels in the text against what your indexers gave to similar documents. It is the most accurate, with few examples or many.',
  citation: 'Headword’s own.',
  options,
  version: 1,
  train: (examples, setting, { trees }, progress) => trainRanker(examples, setting, trees, progress),
  suggester(learned, setting) {
    const { stems } = finderFor(setting);
    const experience = restoreExperience(learned.experience, setting.subjects, stems);
    const vectorOf = vectoriser(learned.experience.terms, stems);
    const finder = new CandidateFinder(setting, experience);
    return (document) => {
      const reading = read(document, setting);
      const vector = vectorOf(reading.counts);
      const candidates = finder.find(reading, vector, experience.neighbours.nearest(vector, NEIGHBOURS));
      const best = shortlist(candidates, learned.first, document.language, setting, experience);
      return suggestionsOf(best, learned.trees, setting.subjects);
    };
  },
};
