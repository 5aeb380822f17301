import type { Term } from '../terms';
import type { Label, Thesaurus } from '../thesaurus';
import type { Pairing } from './cooccurrence';
import { conceptsHeading, type Head } from './heads';
import type { LabelIndexes } from './label-index';
import type { Observations } from './observations';
import { inDocuments, LIKELY, Proposals, support, type Evidence, type Proposed } from './proposal';
import { isUsableIn, readingLanguage } from './wording';

const LEAST_STRENGTH = 0.2;
const MOST_PARENTS = 2;
const ELSEWHERE = 1 / 3;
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
  byMeaning: Evidence[],
  progress: (done: number) => void,
): Proposed[] {
  const { concepts, cooccurrence } = seen;
  const { entries, thesaurus } = indexes.catalogue;
  const reading = readingLanguage(language);
  const proposals = new Proposals();
  const name = (id: number): string => `“${thesaurus.name(concepts[id], language)}”`;
  const under = (concept: Term, target: Term) => ({ type: 'broader', concept, target }) as const;

  concepts.forEach((concept, id) => {
    if (id % 256 === 0) progress(id / concepts.length);
    const names = entries.get(concept)?.labels.filter(({ role }) => role === 'prefLabel') ?? [];
    const label = names.find((one) => isUsableIn(one, reading)) ?? names.at(0);
    if (!label) return;
    const heads = conceptsHeading(label.text, indexes.for(readingLanguage(label.language || language)));
    for (const head of new Map(heads.map((one) => [one.uri, one])).values())
      if (head.uri !== concept)
        proposals.add(under(concept, head.uri), {
          summary: 'head noun',
          detail: `The head of “${label.text}” is “${head.label.text}”.`,
          weight: weightOfHead(label, head) * (head.words < 2 ? deference(thesaurus, concept, head.uri) : 1),
        });
  });

  for (const { type, subject, object, cues, documents, citations } of seen.statements.all.values()) {
    if (type !== 'kind') continue;
    const [cue] = [...cues].sort((a, b) => Number(LOOSE_CUES.has(a)) - Number(LOOSE_CUES.has(b)));
    const against = seen.statements.all.get(`kind ${object} ${subject}`)?.documents ?? 0;
    proposals.add(under(concepts[subject], concepts[object]), {
      summary: `“${cue}”`,
      detail: `The text gives it as a kind of ${name(object)} in ${inDocuments(documents)}.`,
      weight:
        0.85 *
        deference(thesaurus, concepts[subject], concepts[object]) *
        support(Math.max(0, documents - against), LOOSE_CUES.has(cue) ? 2.5 : 1),
      cite: () => citations,
    });
  }

  const units = cooccurrence.hasPassages ? 'passages' : 'documents';
  for (const { a, b, inA, inB, both, documents, closeness } of pairings) {
    if (both < SUBSUMED * inA || inB < 1.5 * inA) continue;
    proposals.add(under(concepts[a], concepts[b]), {
      summary: 'same documents',
      detail: `${both} of the ${inA} ${units} with ${name(a)} also have ${name(b)}, which is in ${inB}.`,
      weight:
        deference(thesaurus, concepts[a], concepts[b]) * (0.25 + 0.25 * closeness) * support(documents, 3),
      cite: () => cooccurrence.cite(a, b),
    });
  }
  for (const { link, reason } of byMeaning) proposals.add(link, reason);
  return nearestOf(proposals.ranked(LEAST_STRENGTH), thesaurus);
}

/** Whoever put the investment climate far from the climate had a reason. A nearer parent in its own branch is likelier. */
function deference(thesaurus: Thesaurus, concept: Term, proposed: Term): number {
  const parents = new Set(thesaurus.broader(concept));
  return parents.size > 0 && thesaurus.ancestors(proposed).isDisjointFrom(parents) ? ELSEWHERE : 1;
}

/** A concept's best few parents, without one that another of them leads to: `NLP tasks`, and not `Tasks` too. */
function nearestOf(ranked: Proposed[], thesaurus: Thesaurus): Proposed[] {
  const targetOf = ({ link }: Proposed): Term => (link as { target: Term }).target;
  const byConcept = Map.groupBy(ranked, ({ link }) => link.concept);
  const likelyParents = (concept: Term): Proposed[] =>
    (byConcept.get(concept) ?? []).filter(({ strength }) => strength >= LIKELY);
  const kept = new Set(
    byConcept.entries().flatMap(([concept, own]) => {
      const above = new Set(
        likelyParents(concept)
          .map(targetOf)
          .flatMap((parent) => [...thesaurus.ancestors(parent), ...likelyParents(parent).map(targetOf)]),
      );
      // A head noun is too sure to give way to a longer road.
      return own.filter((one) => !above.has(targetOf(one)) || hasHead(one)).slice(0, MOST_PARENTS);
    }),
  );
  return ranked.filter((one) => kept.has(one));
}

const hasHead = ({ reasons }: Proposed): boolean => reasons.some(({ summary }) => summary === 'head noun');

function weightOfHead(label: Label, head: Head): number {
  const base = head.words === 0 ? 0.4 : head.words === 1 ? 0.55 : 0.75;
  // A word is often an entry term in just one of its senses, and so is one that needed a qualifier.
  const isDoubtful =
    head.label.role !== 'prefLabel' || head.label.text.endsWith(')') || label.text.endsWith(')');
  return isDoubtful ? base / 2 : base;
}
