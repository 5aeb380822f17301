import { Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CheckCount, FindingRow } from '../../../../contract/checks';
import type { Table } from '../../../../contract/results';
import { call } from '../../../bridge/call';
import { callQuery, useCall } from '../../../bridge/queries';
import { usePages } from '../../../bridge/usePages';
import { Button } from '../../../components/Button';
import { counted } from '../../../components/format';
import { ExportMenu } from '../../../components/results/ExportMenu';
import { useShortcuts } from '../../../components/shortcuts';
import { ErrorState } from '../../../components/States';
import { VirtualGrid, type Column } from '../../../components/VirtualGrid';
import { useWorkspace } from '../../shell/workspace-context';
import { useVocabulary } from '../vocabulary-context';
import { FixDialog } from './FixDialog';

interface Props {
  check: CheckCount;
  /** The vocabulary has changed, and the checks are still running. */
  isStale: boolean;
  /** Shown where there are no findings. */
  children: ReactNode;
}

/** One check: what it is for, its findings, and the one that is selected. */
export function CheckPane({
  check: { check, title, severity, explanation, count },
  isStale,
  children,
}: Props): ReactNode {
  useShortcuts([
    'Findings',
    [
      ['Open the concept', ['Enter']],
      ['Fix', ['F']],
    ],
  ]);
  const { vocabulary, language, open } = useVocabulary();
  const { place } = useWorkspace();
  const [fixing, setFixing] = useState<FindingRow | 'all' | null>(null);
  const input = { vocabulary: vocabulary.id, language, check };
  // The row after a mended one takes its place.
  const index = Math.min(place.checking?.check === check ? place.checking.row : 0, count - 1);
  const { rowAt, onVisible, failed } = usePages(
    (page) => callQuery('checks.findings', { ...input, ...page }),
    index,
  );
  const forAll = useCall('checks.fixes', count > 1 ? { ...input, finding: null } : null).data;
  const finding = rowAt(index);

  /** The check stays in view afterwards, even if it was shown only for being the first. */
  function startFixing(what: FindingRow | 'all'): void {
    place.go({ checking: { check, row: index } });
    setFixing(what);
  }

  function onKey(key: string): boolean {
    if (key === 'Enter' && finding?.places[0]) open(finding.places[0].uri);
    else if (key.toLowerCase() === 'f' && finding?.canFix && !isStale) startFixing(finding);
    else return false;
    return true;
  }

  async function table(): Promise<Table> {
    const findings = (await call('checks.all', input)).filter((one) => one.check === check);
    return {
      columns: ['check', 'severity', 'resources', 'message'],
      rows: findings.map(({ resources, message }) => [check, severity, resources, message]),
    };
  }

  const column: Column<FindingRow> = {
    id: 'finding',
    header: counted(count, 'finding'),
    width: 'minmax(0, 1fr)',
    cell: ({ message, places }) => (
      <div className="clip" onDoubleClick={() => places[0] && open(places[0].uri)}>
        {message}
      </div>
    ),
  };

  return (
    <section className="check-pane" aria-label={title} data-stale={isStale || undefined}>
      <header>
        <div className="grow">
          <h2>
            {title} <span className="badge">{severity === 'error' ? `SKOS rule ${check}` : 'Warning'}</span>
          </h2>
          <p className="muted">{explanation}</p>
        </div>
        {Boolean(forAll?.length) && (
          <Button icon={Wrench} onPress={() => startFixing('all')}>
            Fix all…
          </Button>
        )}
        {count > 0 && (
          <ExportMenu label="Export the findings" name={`${vocabulary.name} ${check}`} table={table} />
        )}
      </header>
      {failed ? (
        <ErrorState title="The findings could not be read" error={failed.error} onRetry={failed.refetch} />
      ) : count === 0 ? (
        children
      ) : (
        <>
          <VirtualGrid
            label="Findings"
            columns={[column]}
            count={count}
            rowAt={rowAt}
            selected={index}
            onSelect={(row) => place.go({ checking: { check, row } })}
            onKey={onKey}
            onVisible={onVisible}
          />
          <section className="finding" aria-label="Selected finding">
            <p>{finding?.message}</p>
            <div className="row">
              {finding?.canFix && (
                <Button
                  variant="primary"
                  isDisabled={isStale}
                  className="steady"
                  onPress={() => startFixing(finding)}
                >
                  Fix…
                </Button>
              )}
              {finding?.places.map(({ uri, label }) => (
                <Button key={uri} variant="link" className="shrink" onPress={() => open(uri)}>
                  <span className="clip">Go to {label}</span>
                </Button>
              ))}
              <small className="keys nowrap">
                {finding?.canFix && (
                  <>
                    <kbd>F</kbd> fixes
                  </>
                )}{' '}
                {finding?.places[0] && (
                  <>
                    <kbd>Enter</kbd> opens
                  </>
                )}
              </small>
            </div>
          </section>
        </>
      )}
      {fixing && (
        <FixDialog
          check={check}
          title={fixing === 'all' ? `Fix all: ${title}` : `Fix: ${title}`}
          finding={fixing === 'all' ? null : fixing}
          onClose={() => setFixing(null)}
        />
      )}
    </section>
  );
}
