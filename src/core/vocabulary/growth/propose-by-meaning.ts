import { neighboursAmong, pick } from '../../meaning/neighbours';
import { partsOf, type Progress } from '../../progress';
import { isIri, type Term } from '../terms';
import type { Thesaurus } from '../thesaurus';
import { contrastOf } from './contrast';
import type { LabelIndex } from './label-index';
import { likelyParents } from './likely-parents';
import { NEAREST_LABELS, oneEach, type Alike, type EmbeddedLabels, type LabelRow } from './meanings';
import type { Evidence, Proposed, Reason } from './proposal';
import { withoutQualifier } from './wording';

/** From here up, most alternative labels in published vocabularies are nearest to their own concept. */
export const CLOSE = 0.85;
/** Concepts that an editor has placed and approved are seldom one, so they must be closer. */
const VERY_CLOSE = 0.9;
const RIVALS = 8;
const PARENTS = { most: 2, leastChance: 0.2, childrenNamed: 3 };
/** Parents are sought for no more concepts than this at a look, candidates first. */
const MOST_UNPLACED = 5000;

const quoted = ({ label }: Pick<Alike, 'label'>): string => `“${label.text}”`;
const closeness = (row: LabelRow, other: Alike): string =>
  `${quoted(row)} and ${quoted(other)} are close in meaning (${other.similarity.toFixed(2)}, where 1 is the same).`;
const CAUTION = 'Neighbouring subjects can be as close, so check that they are one.';

/** The other concepts nearest to each of these rows. */
function nearestTo(
  chosen: number[],
  ours: EmbeddedLabels,
  theirs: EmbeddedLabels,
  k: number,
  progress: Progress,
): [LabelRow, Alike[]][] {
  return neighboursAmong(pick(ours.vectors, chosen), theirs.vectors, k, progress).map((found, i) => {
    const row = ours.rows[chosen[i]];
    const alike = found.map(({ index, similarity }) => ({ ...theirs.rows[index], similarity }));
    return [row, oneEach(alike.filter(({ uri }) => uri !== row.uri))];
  });
}

const preferredRows = ({ rows }: EmbeddedLabels, accepts: (uri: Term) => boolean): number[] =>
  [...rows.keys()].filter((i) => rows[i].label.role === 'prefLabel' && accepts(rows[i].uri));

/** Null for labels that are not close, or whose words show them to be opposites, or one a kind of the other. */
function sameness(row: LabelRow, other: Alike, language: string): Reason | null {
  if (other.similarity < CLOSE) return null;
  const contrast = contrastOf(row.label.text, other.label.text, language);
  if (contrast !== 'none' && contrast !== 'other words') return null;
  const weight = 0.25 + 2.5 * (other.similarity - CLOSE);
  return contrast === 'none'
    ? {
        summary: 'same words',
        detail: `${closeness(row, other)} They have the same words, though their order or form may change the sense.`,
        weight,
      }
    : { summary: 'close in meaning', detail: `${closeness(row, other)} ${CAUTION}`, weight };
}

const isCandidate = ({ catalogue }: LabelIndex, uri: Term): boolean =>
  catalogue.entries.get(uri)?.status === 'candidate';

/** A top concept with concepts under it is where it was meant to be. */
function isUnplaced(index: LabelIndex, uri: Term): boolean {
  const { thesaurus } = index.catalogue;
  if (thesaurus.broader(uri).length > 0) return false;
  return isCandidate(index, uri) || thesaurus.narrower(uri).length === 0;
}

/** Pairs of concepts that may be one. The newer or less used gives way. */
export function duplicatesByMeaning(
  labels: EmbeddedLabels,
  index: LabelIndex,
  progress: Progress,
): Evidence[] {
  const { thesaurus } = index.catalogue;
  const isNew = (uri: Term): boolean => isCandidate(index, uri) || isUnplaced(index, uri);
  const standing = (uri: Term): number =>
    2 * Number(!isCandidate(index, uri)) + Number(thesaurus.broader(uri).length > 0);
  const found = new Map<string, Evidence>();
  const all = preferredRows(labels, () => true);
  for (const [row, alike] of nearestTo(all, labels, labels, RIVALS, progress))
    for (const other of alike) {
      const isSettled = !isNew(row.uri);
      if (isSettled && (other.similarity < VERY_CLOSE || other.label.role !== 'prefLabel')) continue;
      // A qualifier is there to tell two concepts apart.
      if ([row, other].some(({ label }) => withoutQualifier(label.text) !== label.text)) continue;
      const reason = sameness(row, other, index.language);
      const pair = [row.uri, other.uri].sort();
      if (!reason || found.has(pair.join(' '))) continue;
      const [concept, target] = pair.toSorted(
        (a, b) => standing(a) - standing(b) || thesaurus.narrower(a).length - thesaurus.narrower(b).length,
      );
      const weight = reason.weight * (pair.some(isNew) ? 1 : 0.6);
      found.set(pair.join(' '), { link: { type: 'merge', concept, target }, reason: { ...reason, weight } });
    }
  return [...found.values()];
}

export function parentsByMeaning(labels: EmbeddedLabels, index: LabelIndex, progress: Progress): Evidence[] {
  const { thesaurus } = index.catalogue;
  const name = (uri: Term): string => `“${thesaurus.name(uri, index.language)}”`;
  const rank = (row: number): number => Number(!isCandidate(index, labels.rows[row].uri));
  const unplaced = preferredRows(labels, (uri) => isUnplaced(index, uri))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_UNPLACED);
  const [search, weigh] = partsOf(progress, [1, 1]);
  return nearestTo(unplaced, labels, labels, NEAREST_LABELS, search).flatMap(([row, alike], i) => {
    weigh(i / unplaced.length);
    const others = alike.filter(({ uri }) => !thesaurus.ancestors(uri).has(row.uri));
    return (
      likelyParents(row.label.text, others, index)
        // Likeness alone cannot say which of two leaves is the broader.
        .filter(({ uri, isHead }) => uri !== row.uri && (isHead || thesaurus.narrower(uri).length > 0))
        .filter(({ chance }) => chance >= PARENTS.leastChance)
        .slice(0, PARENTS.most)
        .map(({ uri, chance, label, children, isByChildren }): Evidence => {
          const named = children
            .slice(0, PARENTS.childrenNamed)
            .map((child) => name(child.uri))
            .join(', ');
          const detail = [
            label && closeness(row, label),
            named && `Concepts like it are under ${name(uri)}: ${named}.`,
          ];
          return {
            link: { type: 'broader', concept: row.uri, target: uri },
            reason: {
              summary: isByChildren ? 'similar concepts there' : 'close in meaning',
              detail: detail.filter(Boolean).join(' '),
              weight: chance,
            },
          };
        })
    );
  });
}

/** One close match at most for each concept that `byLabel` leaves out and that is not mapped there yet. */
export function mappingsByMeaning(
  [ours, theirs]: EmbeddedLabels[],
  [here, there]: Thesaurus[],
  byLabel: Proposed[],
  language: string,
  progress: Progress,
): Proposed[] {
  const matched = new Set(byLabel.map(({ link }) => link.concept));
  // Psychologists are not mapped to psychology where psychology is.
  const taken = new Set(byLabel.flatMap(({ link }) => (link.type === 'exactMatch' ? link.target : [])));
  const isDue = (uri: Term): boolean =>
    isIri(uri) && !matched.has(uri) && !here.mappings(uri).some(({ target }) => there.isConcept(target));
  return nearestTo(preferredRows(ours, isDue), ours, theirs, RIVALS, progress).flatMap(([row, alike]) => {
    for (const other of alike) {
      const reason = isIri(other.uri) && !taken.has(other.uri) && sameness(row, other, language);
      const link = { type: 'closeMatch', concept: row.uri, target: other.uri } as const;
      if (reason) return [{ link, strength: reason.weight, reasons: [reason] }];
    }
    return [];
  });
}
