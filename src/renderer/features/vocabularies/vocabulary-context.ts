import { createContext, use } from 'react';
import type { EditInput } from '../../../contract/edits';
import type { EditResult, VocabularyOverview, VocabularySummary } from '../../../contract/vocabulary';

/** The vocabulary in view, for every tab. */
export interface VocabularyState {
  vocabulary: VocabularySummary;
  overview: VocabularyOverview;
  /** The language that names are shown in. */
  language: string;
  /** The resource that the Concepts tab shows. */
  selected: string | null;
  select: (uri: string | null) => void;
  /** Goes to a resource in the Concepts tab. */
  open: (uri: string) => void;
  /** Makes edits as one step, and refreshes what is shown. Rejects with the reason where they are refused. */
  edit: (...edits: EditInput[]) => Promise<EditResult>;
  /** Call this after any other call that changes the vocabulary. It resolves once the window shows the change. */
  refresh: () => Promise<void>;
}

export const VocabularyContext = createContext<VocabularyState | null>(null);

export function useVocabulary(): VocabularyState {
  const state = use(VocabularyContext);
  if (!state) throw new Error('useVocabulary needs an open vocabulary.');
  return state;
}
