import { useCallback, useState } from 'react';
import { FIRST_GROWING, type Growing } from './growth/growing';

export type VocabularyTab = 'concepts' | 'grow' | 'checks' | 'publish' | 'history';

interface Place {
  /** Null is the first. */
  id: number | null;
  tab: VocabularyTab;
  /** Null is the vocabulary's main language. */
  language: string | null;
  selected: string | null;
  /** A file that a person has chosen, and not yet imported. */
  toImport: string | null;
  growing: Growing;
  /** The finding in view. Null is the first. */
  checking: { check: string; row: number } | null;
}

/** Where a person is on the Vocabularies screen. It outlasts a visit to another screen. */
export interface VocabularyPlace extends Place {
  go: (change: Partial<Place>) => void;
}

export function useVocabularyPlace(toImport: string | null): VocabularyPlace {
  const [place, setPlace] = useState<Place>({
    id: null,
    tab: 'concepts',
    language: null,
    selected: null,
    toImport,
    growing: FIRST_GROWING,
    checking: null,
  });
  const go = useCallback((change: Partial<Place>) => {
    setPlace((old) => {
      const isAnother = change.id !== undefined && change.id !== old.id;
      return { ...old, ...(isAnother && { language: null, selected: null, checking: null }), ...change };
    });
  }, []);
  return { ...place, go };
}
