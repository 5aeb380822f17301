import { z } from 'zod';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf } from '../patterns';
import { mostFrequent, sentencesWith } from '../phrase-sentences';

const options = candidateOptions('noun-phrases', 3).extend({
  frequentShare: z
    .number()
    .positive()
    .max(1)
    .default(0.3)
    .meta({ title: 'Share of terms that count as frequent' }),
  mostFrequent: z.int().min(2).max(200).default(30).meta({ title: 'Most frequent terms to compare with' }),
});

export const matsuo: ExtractionMethod<z.infer<typeof options>> = {
  id: 'matsuo',
  name: 'Phrases with chosen company',
  technicalName: 'Co-occurrence χ′²',
  summary:
    'Favours phrases that share sentences with some of the document’s frequent terms, and not with others.',
  citation: 'Matsuo and Ishizuka (2004).',
  options,
  version: 1,
  usesCollection: false,
  weigher: (_, settings) => (text) => {
    const phrases = candidatesOf(text, settings);
    const size = Math.min(settings.mostFrequent, Math.ceil(settings.frequentShare * phrases.length));
    const frequent = mostFrequent(phrases, size);
    // For each phrase, the terms in its sentences, and the sentences that it shares with each frequent term.
    const company = phrases.map(() => ({ terms: 0, shared: frequent.map(() => 0) }));
    let allTerms = 0;
    for (const sentence of sentencesWith(text, phrases)) {
      const terms = [...sentence.values()].reduce((sum, count) => sum + count);
      const present = frequent.flatMap((phrase, g) => (sentence.has(phrase) ? g : []));
      allTerms += terms;
      for (const phrase of sentence.keys()) {
        company[phrase].terms += terms;
        for (const g of present) company[phrase].shared[g]++;
      }
    }
    const chances = frequent.map((phrase) => company[phrase].terms / allTerms);
    return company.map(({ terms, shared }, phrase) => {
      let sum = 0;
      let greatest = 0;
      chances.forEach((chance, g) => {
        if (frequent[g] === phrase) return;
        const deviation = (shared[g] - terms * chance) ** 2 / (terms * chance);
        sum += deviation;
        greatest = Math.max(greatest, deviation);
      });
      return { phrase: phrases[phrase], score: sum - greatest };
    });
  },
};
