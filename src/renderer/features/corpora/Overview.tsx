import type { ReactNode } from 'react';
import type { Condition, DocumentSet } from '../../../contract/documents';
import { WORD_COUNT } from '../../../contract/narrowing';
import { useCall } from '../../bridge/queries';
import { withCondition } from '../../components/conditions';
import { counted, formatCount, languageName } from '../../components/format';
import { ErrorState } from '../../components/States';
import { CountChart } from './CountChart';
import { NoDocuments } from './DocumentBrowser';

interface Props {
  set: DocumentSet;
  /** Lists the documents of a bar. */
  onOpen: (where: Condition[]) => void;
  onClear: () => void;
}

function lengthName(range: string): string {
  const [from, to] = range.split('..').map((end) => end && formatCount(Number(end)));
  return to === undefined ? from : to ? `${from}–${to}` : `${from}+`;
}

export function Overview({ set, onOpen, onClear }: Props): ReactNode {
  const { data, error, refetch, isPlaceholderData } = useCall(
    'documents.overview',
    { set },
    { keepPrevious: true },
  );
  if (error) return <ErrorState title="The overview could not be made" error={error} onRetry={refetch} />;
  if (!data) return <p className="empty-state muted overview-waiting">Counting the documents…</p>;
  if (data.languages.length === 0) return <NoDocuments set={set} onClear={onClear} />;
  const opening = (field: string) => (value: string) => onOpen(withCondition(set.where, field, value));
  return (
    <div className="corpus-overview" data-stale={isPlaceholderData || undefined}>
      <CountChart
        title="Documents by year"
        axis="Year"
        note={
          data.undated > 0 ? `${counted(data.undated, 'document has', 'documents have')} no date.` : undefined
        }
        bars={data.years}
        nameOf={(years) => years.replace('..', '–')}
        onOpen={opening('year')}
      />
      <CountChart
        title="Documents by length"
        axis="Words"
        bars={data.lengths}
        nameOf={lengthName}
        onOpen={opening(WORD_COUNT)}
      />
      <CountChart
        title="Documents by language"
        axis="Language"
        isNominal
        bars={data.languages}
        nameOf={languageName}
        onOpen={opening('language')}
      />
    </div>
  );
}
