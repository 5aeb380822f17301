import { useQueryClient } from '@tanstack/react-query';
import type { Exclusion } from '../../../../contract/concept-usage';
import { call } from '../../../bridge/call';
import { useNotices } from '../../../components/Notices';
import { refreshVocabularies } from '../refresh';

/** Gives a function that adds or removes an exclusion, and refreshes what is shown. */
export function useExcluding(
  vocabulary: number,
  language: string,
): (action: 'add' | 'remove', exclusion: Exclusion) => Promise<void> {
  const client = useQueryClient();
  const { attempt } = useNotices();
  return async (action, { by, uri }) => {
    await attempt('Nothing was changed', call(`exclusions.${action}`, { vocabulary, language, by, uri }));
    await refreshVocabularies(client);
  };
}
