import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { CandidateVocabulary, SelectionSettings } from '../../../contract/selection';
import { callQuery } from '../../bridge/queries';
import { useWorkspace } from '../shell/workspace-context';

/** Asked afresh on each visit to the Keywords screen, since vocabularies are edited on another. */
export const useCandidateVocabularies = (): CandidateVocabulary[] | undefined =>
  useQuery({ ...callQuery('lists.vocabularies', {}), gcTime: 0 }).data;

export const withCandidates = (
  { sources }: SelectionSettings,
  candidates: SelectionSettings['candidates'],
): Partial<SelectionSettings> => ({
  candidates,
  sources: candidates || sources.length > 0 ? sources : ['noun-phrases'],
});

/** Brings the draft's vocabulary of candidates, or of reference terms, up to date, and gives whether it is so. */
export function useLatestList(settings: SelectionSettings, name: 'candidates' | 'referenceList'): boolean {
  const { change } = useWorkspace().draft;
  const vocabularies = useCandidateVocabularies();
  const list = settings[name];
  const chosen = list && 'vocabulary' in list ? list : null;
  const latest = vocabularies?.find(({ vocabulary }) => vocabulary === chosen?.vocabulary);
  const isLatest = chosen === null || latest?.revision === chosen.revision;
  useEffect(() => {
    if (isLatest || !vocabularies) return;
    const now = latest ? { vocabulary: latest.vocabulary, revision: latest.revision } : null;
    change(name === 'candidates' ? withCandidates(settings, now) : { referenceList: now });
  }, [isLatest, vocabularies, latest, settings, name, change]);
  return isLatest;
}
