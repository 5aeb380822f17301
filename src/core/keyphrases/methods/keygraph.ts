import { z } from 'zod';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf } from '../patterns';
import { mostFrequent, sentencesWith, type Sentence } from '../phrase-sentences';

const options = candidateOptions('noun-phrases', 3).extend({
  mostFrequent: z.int().min(1).max(200).default(30).meta({ title: 'Frequent terms in the graph' }),
});

type Link = [number, number];

export const keygraph: ExtractionMethod<z.infer<typeof options>> = {
  id: 'keygraph',
  name: 'Phrases that tie themes together',
  technicalName: 'KeyGraph',
  summary:
    'Groups the frequent terms into themes, and favours phrases that share sentences with many themes.',
  citation: 'Ohsawa, Benson and Yachida (1998).',
  options,
  version: 1,
  usesCollection: false,
  weigher: (_, settings) => (text) => {
    const phrases = candidatesOf(text, settings);
    const sentences = sentencesWith(text, phrases);
    const frequent = mostFrequent(phrases, settings.mostFrequent);
    const missed = phrases.map(() => 1);
    for (const foundation of foundationsOf(frequent, strongestLinks(frequent, sentences))) {
      const based = new Map<number, number>();
      let neighbours = 0;
      for (const sentence of sentences) {
        let members = 0;
        for (const member of foundation) members += sentence.get(member) ?? 0;
        if (members === 0) continue;
        for (const [phrase, count] of sentence) {
          const meetings = count * (foundation.has(phrase) ? members - count : members);
          based.set(phrase, (based.get(phrase) ?? 0) + meetings);
          neighbours += meetings;
        }
      }
      if (neighbours === 0) continue;
      for (const [phrase, meetings] of based) missed[phrase] *= 1 - meetings / neighbours;
    }
    return phrases.map((phrase, i) => ({ phrase, score: 1 - missed[i] }));
  },
};

/** One link fewer than there are terms, which is the least that could connect them. */
function strongestLinks(terms: number[], sentences: Sentence[]): Link[] {
  const strengths = terms.map(() => terms.map(() => 0));
  for (const sentence of sentences) {
    const counts = terms.map((term) => sentence.get(term) ?? 0);
    counts.forEach((count, a) => {
      if (count > 0) for (let b = 0; b < a; b++) strengths[a][b] += Math.min(count, counts[b]);
    });
  }
  return strengths
    .flatMap((row, a) => row.flatMap((strength, b) => (strength > 0 ? { a, b, strength } : [])))
    .sort((x, y) => y.strength - x.strength)
    .slice(0, terms.length - 1)
    .map(({ a, b }) => [terms[a], terms[b]]);
}

/** What stays connected once each link that is the only path between its ends is cut. */
function foundationsOf(terms: number[], links: Link[]): Set<number>[] {
  const linksAt = new Map(terms.map((term) => [term, links.filter((link) => link.includes(term))]));
  const reach = (start: number, isOpen: (link: Link) => boolean): Set<number> => {
    const reached = new Set([start]);
    for (const term of reached) {
      for (const link of linksAt.get(term) ?? []) if (isOpen(link)) reached.add(link[0]).add(link[1]);
    }
    return reached;
  };
  const kept = new Set(links.filter((link) => reach(link[0], (other) => other !== link).has(link[1])));
  const foundations: Set<number>[] = [];
  for (const term of terms) {
    if (!foundations.some((each) => each.has(term))) foundations.push(reach(term, (link) => kept.has(link)));
  }
  return foundations;
}
