// A thesaurus of any size whose labels are phrases of arXiv's abstracts, so that indexing them meets many.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import stopWords from 'stopwords-iso' with { type: 'json' };
import { seeded } from '../src/core/learning/random';
import type { Abstract } from './grown-corpus';

const TOP_CONCEPTS = 50;
const SHARES = { alternative: 0.6, related: 0.15, note: 0.1 };
const CONCEPTS_A_WRITE = 1000;
const HEADING = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix : <http://example.org/grown/> .
:scheme a skos:ConceptScheme ; skos:prefLabel "Grown thesaurus"@en .
`;

/** Each different run of up to four words between stop words and punctuation, and then each pair within a run. */
function* phrasesOf(abstracts: Abstract[]): Generator<string, never> {
  const isStop = new Set(stopWords.en);
  const seen = new Set<string>();
  for (const inPairs of [false, true])
    for (const { text } of abstracts) {
      const marked = text.toLowerCase().replace(/[a-z]+/g, (word) => (isStop.has(word) ? '.' : word));
      for (const [run] of marked.matchAll(/[a-z]{3,}(?:[ -][a-z]{3,}){0,3}/g)) {
        const words = run.split(/[ -]/);
        const phrases = inPairs ? words.slice(1).map((word, i) => `${words[i]} ${word}`) : [words.join(' ')];
        for (const phrase of phrases) if (seen.size < seen.add(phrase).size) yield phrase;
      }
    }
  throw new Error('The abstracts have too few phrases for that many concepts.');
}

/** In Turtle. A smaller count gives the start of a larger. */
export function writeGrownVocabulary(abstracts: Abstract[], count: number, path: string): Promise<void> {
  const random = seeded(1);
  const phrases = phrasesOf(abstracts);
  const label = (): string => `"${phrases.next().value}"@en`;
  // From the first quarter, which gives a tree about seven deep in which most concepts are leaves.
  const earlier = (n: number): number => Math.floor(random() * Math.max(TOP_CONCEPTS, n / 4));

  function concept(n: number): string {
    const own = [`a skos:Concept ; skos:inScheme :scheme ; skos:prefLabel ${label()}`];
    if (random() < SHARES.alternative) own.push(`skos:altLabel ${label()}`);
    if (random() < SHARES.note) own.push(`skos:scopeNote "Use for the works in class ${n}."@en`);
    if (n < TOP_CONCEPTS)
      return `:c${n} ${own.join(' ; ')} ; skos:topConceptOf :scheme .\n:scheme skos:hasTopConcept :c${n} .\n`;
    const links = [['broader', 'narrower'], ...(random() < SHARES.related ? [['related', 'related']] : [])];
    const both = links.map(([there, back]) => {
      const other = earlier(n);
      return `:c${n} skos:${there} :c${other} .\n:c${other} skos:${back} :c${n} .\n`;
    });
    return `:c${n} ${own.join(' ; ')} .\n${both.join('')}`;
  }

  function* parts(): Generator<string> {
    yield HEADING;
    for (let from = 0; from < count; from += CONCEPTS_A_WRITE)
      yield Array.from({ length: Math.min(CONCEPTS_A_WRITE, count - from) }, (_, i) =>
        concept(from + i),
      ).join('');
  }
  return pipeline(parts, createWriteStream(path));
}
