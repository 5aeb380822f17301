import type { Term } from '../terms';
import { contrastOf } from './contrast';
import { conceptsHeading } from './heads';
import type { LabelIndex } from './label-index';
import type { Alike } from './meanings';

export interface LikelyParent {
  uri: Term;
  /** From 0 to 1. */
  chance: number;
  isHead: boolean;
  /** Its own label that is near the term. */
  label: Alike | undefined;
  /** Its narrower concepts that are near the term, nearest first. */
  children: Alike[];
  /** Whether those say more for it than its own label does. */
  isByChildren: boolean;
}

/** A logistic regression, fitted to the hierarchies of the UNESCO Thesaurus, UAT and PhySH. */
const WEIGHT = { base: -7.4, own: 8, children: 7.5, head: 1, hasChildren: 1.5, isLonger: -1.3 };
/** A neighbour's say falls by a factor of e with each such step in similarity. */
const STEP = 0.1;
/** A small vocabulary is filled out with unrelated concepts, or the nearest of a poor lot would seem sure. */
const UNRELATED = { similarity: 0.3, upTo: 40 };

/** A term belongs under a concept that it is like, or under the parent of several. Likeliest first. */
export function likelyParents(term: string, alike: Alike[], index: LabelIndex): LikelyParent[] {
  const { thesaurus, entries } = index.catalogue;
  const near = alike.filter(({ similarity }) => similarity > UNRELATED.similarity);
  const say = ({ similarity }: Pick<Alike, 'similarity'>): number => Math.exp(similarity / STEP);
  const sum = (some: Alike[]): number => some.reduce((total, one) => total + say(one), 0);
  const all = sum(near) + Math.max(0, UNRELATED.upTo - near.length) * say(UNRELATED);

  const labels = new Map(near.map((one) => [one.uri, one]));
  const families = new Map<Term, Alike[]>();
  for (const one of near)
    for (const parent of thesaurus.broader(one.uri))
      if (entries.get(parent)?.kind === 'concept' && entries.get(parent)?.status !== 'deprecated')
        families.set(parent, [...(families.get(parent) ?? []), one]);
  const heads = new Set(conceptsHeading(term, index).map(({ uri }) => uri));

  return [...new Set([...heads, ...labels.keys(), ...families.keys()])]
    .flatMap((uri): LikelyParent[] => {
      const [label, children, isHead] = [labels.get(uri), families.get(uri) ?? [], heads.has(uri)];
      const contrast = label && contrastOf(term, label.label.text, index.language);
      const hasChildren = children.length > 0 || thesaurus.narrower(uri).length > 0;
      // Vitamin C is very like vitamin D, and no kind of it.
      if (!hasChildren && !isHead && (contrast === 'opposed' || contrast === 'none')) return [];
      const [own, theirs] = [label ? say(label) : 0, sum(children)].map((share) => Math.sqrt(share / all));
      const odds =
        WEIGHT.base +
        WEIGHT.own * own +
        WEIGHT.children * theirs +
        WEIGHT.head * Number(isHead) +
        WEIGHT.hasChildren * Number(hasChildren) +
        WEIGHT.isLonger * Number(contrast === 'shorter');
      return [
        { uri, chance: 1 / (1 + Math.exp(-odds)), isHead, label, children, isByChildren: theirs > own },
      ];
    })
    .sort((a, b) => b.chance - a.chance);
}
