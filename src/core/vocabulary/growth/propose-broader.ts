import type { Term } from '../terms';
import type { Label } from '../thesaurus';
import type { Pairing } from './cooccurrence';
import { conceptsHeading, type Head } from './heads';
import type { LabelIndexes } from './label-index';
import type { Observations } from './observations';
import { inDocuments, Proposals, support, type Proposed } from './proposal';
import { readingLanguage } from './wording';

const LEAST_STRENGTH = 0.2;
/** After Sanderson and Croft (1999): the broader concept is in this share of the narrower one's documents. */
const SUBSUMED = 0.8;
/** Some cues introduce kinds more surely than others. */
const LOOSE_CUES = new Set([
  'including',
  'like',
  'especially',
  'particularly',
  'notably',
  'is a',
  'is an',
  'wie',
]);

export function proposeBroader(
  seen: Observations,
  pairings: Pairing[],
  indexes: LabelIndexes,
  language: string,
  progress: (done: number) => void,
): Proposed[] {
  const { concepts, cooccurrence } = seen;
  const { entries, thesaurus } = indexes.catalogue;
  const proposals = new Proposals();
  const name = (id: number): string => `“${thesaurus.name(concepts[id], language)}”`;
  const under = (concept: Term, target: Term) => ({ type: 'broader', concept, target }) as const;

  concepts.forEach((concept, id) => {
    if (id % 256 === 0) progress(id / concepts.length);
    const found = (entries.get(concept)?.labels ?? [])
      .filter(({ role }) => role === 'prefLabel')
      .flatMap((label) =>
        conceptsHeading(label.text, indexes.for(readingLanguage(label.language || language))).map((head) => ({
          label,
          head,
        })),
      );
    for (const [target, ways] of Map.groupBy(found, ({ head }) => head.uri)) {
      if (target === concept) continue;
      const byLanguage = new Map(ways.map((way) => [way.label.language, way]));
      for (const { label, head } of byLanguage.values())
        proposals.add(under(concept, target), {
          summary: 'head noun',
          detail: `The head of “${label.text}” is “${head.label.text}”.`,
          weight: weightOfHead(label, head),
        });
    }
  });

  for (const { type, subject, object, cues, documents, citations } of seen.statements.all.values()) {
    if (type !== 'kind') continue;
    const [cue] = [...cues].sort((a, b) => Number(LOOSE_CUES.has(a)) - Number(LOOSE_CUES.has(b)));
    const against = seen.statements.all.get(`kind ${object} ${subject}`)?.documents ?? 0;
    proposals.add(under(concepts[subject], concepts[object]), {
      summary: `“${cue}”`,
      detail: `The text gives it as a kind of ${name(object)} in ${inDocuments(documents)}.`,
      weight: 0.85 * support(Math.max(0, documents - against), LOOSE_CUES.has(cue) ? 2.5 : 1),
      cite: () => citations,
    });
  }

  const units = cooccurrence.hasPassages ? 'passages' : 'documents';
  for (const { a, b, inA, inB, both, closeness } of pairings) {
    if (both < SUBSUMED * inA || inB < 1.5 * inA) continue;
    proposals.add(under(concepts[a], concepts[b]), {
      summary: 'same documents',
      detail: `${both} of the ${inA} ${units} with ${name(a)} also have ${name(b)}, which is in ${inB}.`,
      weight: (0.25 + 0.25 * closeness) * support(both, 3),
      cite: () => cooccurrence.cite(a, b),
    });
  }
  return proposals.ranked(LEAST_STRENGTH);
}

function weightOfHead(label: Label, head: Head): number {
  const base = head.words === 0 ? 0.4 : head.words === 1 ? 0.55 : 0.75;
  // A word is often an entry term in just one of its senses, and so is one that needed a qualifier.
  const isDoubtful =
    head.label.role !== 'prefLabel' || head.label.text.endsWith(')') || label.text.endsWith(')');
  return isDoubtful ? base / 2 : base;
}
