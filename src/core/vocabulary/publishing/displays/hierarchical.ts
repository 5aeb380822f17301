import type { Progress } from '../../../progress';
import { findCycles } from '../../cycles';
import type { Line } from './display';
import { letterStarts } from './letters';
import type { ListedConcept, Listing } from './listing';

/** Branches are repeated under every parent unless that makes the display this many times as long. */
const MOST_GROWTH = 10;

interface Visit {
  concept: ListedConcept;
  depth: number;
  isFirst: boolean;
  /** Why its narrower terms do not follow. */
  cut?: 'loop' | 'repeat';
}

/** Each top term with all below it. A term stands under every one of its parents. */
export function* hierarchical(listing: Listing, progress: Progress): Generator<Line> {
  const children = listing.concepts.map((concept) => listing.linked(concept, 'narrower'));
  const roots = rootsOf(listing, children);
  const shortest = roots.length + children.reduce((sum, below) => sum + below.length, 0);
  let length = 0;
  for (const visits = walk(roots, children, true); length <= MOST_GROWTH * shortest && !visits.next().done;)
    if (length++ % 4096 === 0) progress(0);
  const repeats = length <= MOST_GROWTH * shortest;

  const letterAt = letterStarts(listing.language);
  let done = 0;
  for (const { concept, depth, isFirst, cut } of walk(roots, children, repeats)) {
    if (done++ % 256 === 0) progress(done / (repeats ? length : shortest));
    const line = { ...listing.heading(concept), depth, [isFirst ? 'anchor' : 'link']: concept.link };
    if (depth === 0) line.letter = letterAt(concept.text);
    if (cut) line.remark = cut === 'loop' ? 'the hierarchy loops here' : 'narrower terms shown earlier';
    yield line;
  }
}

/** The terms with no parent, and the first of each cycle that none of them leads to. */
function rootsOf({ concepts }: Listing, children: ListedConcept[][]): ListedConcept[] {
  const groupOf = concepts.map(({ link }) => link);
  const below = (place: string): string[] => children[Number(place)].map(({ link }) => String(link));
  for (const cycle of findCycles(groupOf.map(String), below)) {
    const first = cycle.reduce((least, place) => Math.min(least, Number(place)), Infinity);
    for (const place of cycle) groupOf[Number(place)] = first;
  }
  const entered = new Set<number>();
  children.forEach((others, parent) => {
    for (const { link } of others) if (groupOf[link] !== groupOf[parent]) entered.add(groupOf[link]);
  });
  return concepts.filter(({ link }) => groupOf[link] === link && !entered.has(link));
}

function* walk(roots: ListedConcept[], children: ListedConcept[][], repeats: boolean): Generator<Visit> {
  const seen = new Uint8Array(children.length);
  const isOpen = new Uint8Array(children.length);
  const path = [{ parent: -1, rest: roots.values() }];
  while (path.length > 0) {
    const { parent, rest } = path[path.length - 1];
    const { value: concept } = rest.next();
    if (!concept) {
      isOpen[parent] = 0;
      path.pop();
      continue;
    }
    const place = concept.link;
    const isFirst = !seen[place];
    const hasChildren = children[place].length > 0;
    const cut = isOpen[place] ? 'loop' : hasChildren && !isFirst && !repeats ? 'repeat' : undefined;
    seen[place] = 1;
    yield { concept, depth: path.length - 1, isFirst, cut };
    if (cut || !hasChildren) continue;
    isOpen[place] = 1;
    path.push({ parent: place, rest: children[place].values() });
  }
}
