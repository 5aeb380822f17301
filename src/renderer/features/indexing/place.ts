import { useReducer } from 'react';

/** Where a person is on the Indexing screen. */
export interface IndexingPlace {
  tab: 'review' | 'models' | 'export';
  /** The batch that is open at the desk. */
  batch: number | null;
}

export type Indexing = [IndexingPlace, go: (change: Partial<IndexingPlace>) => void];

export const useIndexingPlace = (): Indexing =>
  useReducer((place: IndexingPlace, change: Partial<IndexingPlace>) => ({ ...place, ...change }), {
    tab: 'review',
    batch: null,
  });
