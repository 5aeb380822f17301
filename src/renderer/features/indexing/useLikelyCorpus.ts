import type { DescribedShares } from '../../../contract/models';
import { useCall } from '../../bridge/queries';
import { useWorkspace } from '../shell/workspace-context';

export type Answers = keyof DescribedShares;

/** What a form offers first: the corpus with the most answers to learn from, or else the one most in need of them. */
export function useLikelyCorpus(answers: Answers, purpose: 'learn' | 'describe'): string {
  const { corpora } = useWorkspace();
  const { data: shares } = useCall('models.described', {}, { isFleeting: true });
  const merits = corpora.map(({ id, documents }) => {
    const share = shares?.[id]?.[answers] ?? 0;
    return purpose === 'learn' ? share * documents : -share;
  });
  return corpora[merits.indexOf(Math.max(...merits))].name;
}
