import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { counted } from '../../../components/format';
import { useNotices } from '../../../components/Notices';
import { useVocabulary } from '../vocabulary-context';

/** Triage makes candidates, so a new thesaurus comes here with nothing approved. */
export function Unapproved(): ReactNode {
  const { overview, edit } = useVocabulary();
  const { attempt } = useNotices();
  const { candidates } = overview;
  if (candidates === 0) return null;
  return (
    <p className="readiness">
      <Sprout aria-hidden />
      <span>{counted(candidates, 'concept is a candidate', 'concepts are candidates')}.</span>
      <Button
        variant="link"
        onPress={() => void attempt('Nothing was approved', edit({ type: 'approve-all' }))}
      >
        {candidates === 1 ? 'Approve it' : 'Approve them all'}
      </Button>
    </p>
  );
}
