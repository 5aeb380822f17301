import { z } from 'zod';
import { bestFirst, type IndexingMethod } from '../method';
import { finderFor } from '../subject-finder';

export const labels: IndexingMethod = {
  id: 'labels',
  name: 'Label matching',
  technicalName: 'untrained',
  summary:
    'Finds the vocabulary’s labels in the text, and ranks them by frequency and position. It needs no training.',
  citation: 'Headword’s own.',
  options: z.object({}),
  version: 1,
  suggester: (_, setting) => (document) =>
    bestFirst(
      [...Map.groupBy(finderFor(setting).find(document), ({ id }) => id)].map(([id, mentions]) => {
        const weight = Math.log1p(mentions.length) * (1 - mentions[0].from / document.tokens.length / 2);
        return { uri: setting.subjects.uris[id], score: weight / (weight + 4) };
      }),
    ),
};
