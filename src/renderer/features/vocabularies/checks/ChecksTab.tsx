import { CircleCheck, Hourglass } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { JobProgress } from '../../../../contract/jobs';
import { useCall } from '../../../bridge/queries';
import { counted } from '../../../components/format';
import { EmptyState, ErrorState } from '../../../components/States';
import { useWorkspace } from '../../shell/workspace-context';
import { useVocabulary } from '../vocabulary-context';
import { CheckList } from './CheckList';
import { CheckPane } from './CheckPane';
import './checks.css';

export function ChecksTab(): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const { place } = useWorkspace();
  const [progress, onProgress] = useState<JobProgress>();
  const input = { vocabulary: vocabulary.id, language };
  const { data, error, refetch, isFetching } = useCall('checks.summary', input, {
    keepPrevious: true,
    onProgress,
  });

  if (error)
    return <ErrorState title="The vocabulary could not be checked" error={error} onRetry={refetch} />;
  const bar = <progress aria-label="Checking the vocabulary" max={1} value={progress?.done || undefined} />;
  if (!data)
    return progress && <EmptyState icon={Hourglass} title="Checking the vocabulary…" actions={bar} />;

  const { checks, errors, warnings } = data;
  // A check that was asked for stays in view once it passes, so that the list does not jump under the keys.
  const shown =
    checks.find(({ check }) => check === place.checking?.check) ?? checks.find(({ count }) => count > 0);
  const passed =
    errors + warnings > 0 ? (
      <EmptyState icon={CircleCheck} title="The vocabulary passes this check" />
    ) : (
      <EmptyState icon={CircleCheck} title="No faults found">
        The vocabulary passes all {checks.length} checks. They run again after every change.
      </EmptyState>
    );
  return (
    <>
      <div className="checks">
        <CheckList
          checks={checks}
          selected={shown?.check}
          onSelect={(check) => place.go({ checking: { check, row: 0 } })}
        />
        {shown ? (
          <CheckPane key={shown.check} check={shown} isStale={isFetching}>
            {passed}
          </CheckPane>
        ) : (
          passed
        )}
      </div>
      <div className="status-bar">
        <span className="checks-total" aria-live="polite">
          {counted(errors, 'error')}, {counted(warnings, 'warning')}
        </span>
        {isFetching && <div className="progress inline">{bar} Checking again…</div>}
      </div>
    </>
  );
}
