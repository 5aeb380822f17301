import { useMemo, useState } from 'react';
import type { ProposedShare } from '../../../../contract/concept-usage';
import type { EditInput } from '../../../../contract/edits';
import type { ResourceName } from '../../../../contract/vocabulary';
import { useLiveCall, type Live } from '../../../bridge/useLiveCall';
import { useVocabulary } from '../vocabulary-context';

/** A concept that can take documents. The key outlasts a change of its name or place. */
export interface Heir {
  key: string;
  name: string;
}

export const heirsFrom = (concepts: ResourceName[]): Heir[] =>
  concepts.map(({ uri, label }) => ({ key: uri, name: label }));

export interface Sharing<Edit = EditInput> {
  heirs: Heir[];
  live: Live<ProposedShare[]>;
  /** Undefined where there is nothing to share out. */
  documents: ProposedShare[] | undefined;
  /** The places of the heirs that a document goes to. */
  placesOf: (document: ProposedShare) => number[];
  toggle: (document: ProposedShare, place: number) => void;
  /** The key of the heir that takes the documents that nothing else sends anywhere, or empty. */
  rest: string;
  setRest: (key: string) => void;
  /** The edit with its shares. Null until they are known. */
  edit: Edit | null;
}

/**
 * Shares out an edit's documents: as the person ticks, else as their texts propose, else with the rest.
 * The heirs are in the edit's order. With none, the edit is passed on as it is.
 */
export function useSharing<Edit extends EditInput>(
  edit: Edit | null,
  heirs: Heir[],
  firstRest = '',
): Sharing<Edit> {
  const { vocabulary, language } = useVocabulary();
  const [ticked, setTicked] = useState(new Map<number, string[]>());
  const [wantedRest, setRest] = useState('');
  const json = JSON.stringify(heirs.length > 0 ? edit : null);
  const input = useMemo(
    () => (json === 'null' ? null : { vocabulary: vocabulary.id, language, edit: JSON.parse(json) }),
    [vocabulary.id, language, json],
  );
  const live = useLiveCall('usage.propose', input, 'Reading its documents');
  const rest = heirs.some(({ key }) => key === wantedRest) ? wantedRest : firstRest;
  const placesIn = (keys: string[]): number[] => heirs.flatMap(({ key }, i) => (keys.includes(key) ? i : []));

  function placesOf({ number, to }: ProposedShare): number[] {
    const own = ticked.get(number);
    if (own) return placesIn(own);
    return to.length > 0 ? to.filter((place) => place < heirs.length) : placesIn([rest]);
  }

  function toggle(document: ProposedShare, place: number): void {
    const places = new Set(placesOf(document)).symmetricDifference(new Set([place]));
    setTicked(
      new Map(ticked).set(
        document.number,
        [...places].map((i) => heirs[i].key),
      ),
    );
  }

  const documents = input && live.answer?.length ? live.answer : undefined;
  const shares = (documents ?? []).map((document) => ({ document: document.number, to: placesOf(document) }));
  // A refused edit goes on to its preview, which gives the reason.
  const isKnown = !input || live.isCurrent || live.error !== null;
  const whole = edit && documents && !live.error ? { ...edit, shares } : edit;
  return { heirs, live, documents, placesOf, toggle, rest, setRest, edit: isKnown ? whole : null };
}
