import type { Thesaurus } from '../thesaurus';
import type { Pairing } from './cooccurrence';
import type { Observations } from './observations';
import { inDocuments, linkKey, Proposals, support, type Proposed } from './proposal';

const LEAST_STRENGTH = 0.2;
/** Or one much-discussed subject would fill the list. */
const MOST_FOR_A_CONCEPT = 4;

/** `taken` holds the keys of the related links between pairs that have a better proposal. */
export function proposeRelated(
  { concepts, cooccurrence }: Observations,
  pairings: Pairing[],
  taken: Set<string>,
  thesaurus: Thesaurus,
): Proposed[] {
  const proposals = new Proposals();
  const counts = new Int32Array(concepts.length);
  const units = cooccurrence.hasPassages ? 'passages' : 'documents';
  const weightOf = ({ closeness, documents }: Pairing): number => closeness * support(documents, 6);
  const strong = pairings.filter((pairing) => weightOf(pairing) >= LEAST_STRENGTH);
  for (const pairing of strong.sort((x, y) => weightOf(y) - weightOf(x))) {
    const { a, b, inA, inB, both, documents, lift } = pairing;
    if (Math.max(counts[a], counts[b]) >= MOST_FOR_A_CONCEPT) continue;
    const link = { type: 'related', concept: concepts[a], target: concepts[b] } as const;
    const parents = thesaurus.broader(link.concept);
    // Siblings are found together through their parent already, and the checks warn of relating them.
    if (taken.has(linkKey(link)) || thesaurus.broader(link.target).some((uri) => parents.includes(uri)))
      continue;
    counts[a]++;
    counts[b]++;
    proposals.add(link, {
      summary: `together in ${inDocuments(documents)}`,
      detail: `They are in ${inA.toLocaleString('en')} and ${inB.toLocaleString('en')} ${units}, and share ${both.toLocaleString('en')}: ${lift.toFixed(lift < 10 ? 1 : 0)} times as many as by chance.`,
      weight: weightOf(pairing),
      cite: () => cooccurrence.cite(a, b),
    });
  }
  return proposals.ranked(LEAST_STRENGTH);
}
