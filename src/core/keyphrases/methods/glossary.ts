import { z } from 'zod';
import { isContentWord, tagOf } from '../../text/token';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf } from '../patterns';
import { keyOf, type PhraseKey } from '../phrases';
import { TextWords } from '../text-words';

const options = candidateOptions('glossary', 5).extend({
  cohesion: z
    .number()
    .min(0)
    .max(1)
    .default(0.9)
    .meta({ title: 'Weight of cohesion against domain relevance' }),
});

export const glossary: ExtractionMethod<z.infer<typeof options>> = {
  id: 'glossary',
  name: 'Terms for a glossary',
  technicalName: 'Park’s domain relevance and cohesion',
  summary: 'Favours phrases whose words are likelier here than elsewhere, and are seldom seen apart.',
  citation: 'Park, Byrd and Boguraev (2002).',
  options,
  version: 1,
  usesCollection: true,
  weigher(collection, settings, _, progress) {
    const totals = new Map<PhraseKey, number>();
    let length = 0;
    collection.units.forEach((unit, i, units) => {
      progress(i / units.length);
      const { starts, terms } = new TextWords(unit);
      terms.forEach((_, word) => {
        const key = keyOf(unit.hashes, starts[word], starts[word + 1]);
        totals.set(key, (totals.get(key) ?? 0) + 1);
      });
      length += terms.length;
    });
    return (text) => {
      const words = new TextWords(text);
      const { starts, terms, counts } = words;
      return candidatesOf(text, settings).map((phrase) => {
        const content = words.of(phrase).filter((word) => isContentWord(tagOf(text.tokens[starts[word]])));
        let relevance = 0;
        let apart = 0;
        for (const word of content) {
          const [from, to] = [starts[word], starts[word + 1]];
          const elsewhere =
            collection.generalRate(text, from, to) ??
            (totals.get(keyOf(text.hashes, from, to)) ?? 1) / (length || 1);
          relevance += Math.log(counts[terms[word]] / terms.length / elsewhere) / content.length;
          apart += counts[terms[word]];
        }
        const together = phrase.starts.length;
        // One word is always seen with itself, so it keeps only a tenth of its cohesion.
        const cohesion =
          ((content.length > 1 ? content.length : 0.1) * together * Math.log10(together)) / apart;
        return { phrase, score: (1 - settings.cohesion) * relevance + settings.cohesion * cohesion };
      });
    };
  },
};
