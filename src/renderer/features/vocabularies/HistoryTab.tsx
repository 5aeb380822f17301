import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Table } from '../../../contract/results';
import type { JournalEntry } from '../../../contract/vocabulary';
import { allRows } from '../../bridge/all-rows';
import { call } from '../../bridge/call';
import { callQuery, useCall } from '../../bridge/queries';
import { usePages } from '../../bridge/usePages';
import { Button } from '../../components/Button';
import { counted, formatMoment } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { EmptyState, ErrorState } from '../../components/States';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';
import { DifferenceView } from './DifferenceView';
import { useVocabulary } from './vocabulary-context';

const COLUMNS: Column<JournalEntry>[] = [
  {
    id: 'change',
    header: 'Change',
    width: 'minmax(0, 1fr)',
    cell: ({ description, undone }) => (
      <span className={undone ? 'muted' : undefined} title={description}>
        {undone && <span className="badge">Undone</span>} {description}
      </span>
    ),
  },
  {
    id: 'when',
    header: 'When',
    width: '150px',
    className: 'muted tabular',
    cell: ({ at }) => formatMoment(at),
  },
];

async function historyTable(vocabulary: number): Promise<Table> {
  const entries = await allRows((page) => call('vocabulary.history', { vocabulary, ...page }));
  return {
    columns: ['change', 'when', 'undone', 'resource'],
    rows: entries.map(({ description, at, undone, focus }) => [description, at, undone, focus]),
  };
}

export function HistoryTab(): ReactNode {
  const { vocabulary } = useVocabulary();
  const [chosen, choose] = useState(0);
  const { total, rowAt, onVisible, failed } = usePages(
    (page) => callQuery('vocabulary.history', { vocabulary: vocabulary.id, ...page }),
    chosen,
  );
  if (failed)
    return <ErrorState title="The history could not be read" error={failed.error} onRetry={failed.refetch} />;
  if (total === undefined) return null;
  if (total === 0) {
    return (
      <EmptyState icon={History} title="No changes yet">
        Every change is listed here, and can be undone even after Headword has been closed.
      </EmptyState>
    );
  }
  const entry = rowAt(chosen);
  return (
    <>
      <div className="history">
        <VirtualGrid
          label="History"
          columns={COLUMNS}
          count={total}
          rowAt={rowAt}
          selected={chosen}
          onSelect={choose}
          onVisible={onVisible}
        />
        {entry && <EntryView key={entry.id} entry={entry} />}
      </div>
      <div className="status-bar">
        <span className="grow">{counted(total, 'change')}</span>
        <ExportMenu
          label="Export the history"
          name={`${vocabulary.name} history`}
          table={() => historyTable(vocabulary.id)}
        />
      </div>
    </>
  );
}

function EntryView({ entry: { id, description, focus } }: { entry: JournalEntry }): ReactNode {
  const { vocabulary, language, open } = useVocabulary();
  const input = { vocabulary: vocabulary.id, language };
  const { data, error, refetch } = useCall('vocabulary.entry', { ...input, entry: id });
  const resource = useCall('vocabulary.read', focus ? { ...input, uri: focus } : null).data;
  if (error) return <ErrorState title="The change could not be read" error={error} onRetry={refetch} />;
  return (
    <section className="history-entry" aria-label="The change">
      <h2>{description}</h2>
      {resource && (
        <Button variant="link" onPress={() => open(resource.uri)}>
          Go to {resource.label}
        </Button>
      )}
      {data && <DifferenceView difference={data} />}
    </section>
  );
}
