import { BookOpenCheck, CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DocumentSet } from '../../../../contract/documents';
import type { UnwarrantedPage } from '../../../../contract/growth';
import type { Table } from '../../../../contract/results';
import { allRows } from '../../../bridge/all-rows';
import { call } from '../../../bridge/call';
import { callQuery, useCall } from '../../../bridge/queries';
import { useJob } from '../../../bridge/useJob';
import { usePages } from '../../../bridge/usePages';
import { Button } from '../../../components/Button';
import { counted, formatCount } from '../../../components/format';
import { useNotices } from '../../../components/Notices';
import { Progress } from '../../../components/Progress';
import { ExportMenu } from '../../../components/results/ExportMenu';
import { EmptyState, ErrorState } from '../../../components/States';
import { VirtualGrid, type Column } from '../../../components/VirtualGrid';
import { useWorkspace } from '../../shell/workspace-context';
import { useVocabulary } from '../vocabulary-context';
import { DocumentsPicker, useDocuments } from './DocumentsPicker';
import { SectionControls } from './SectionControls';
import { Waiting } from './Waiting';

const COLUMNS: Column<UnwarrantedPage['rows'][number]>[] = [
  {
    id: 'concept',
    header: 'Concept with no warrant',
    width: '2fr',
    cell: ({ label }) => <bdi className="term">{label}</bdi>,
  },
  {
    id: 'broader',
    header: 'Broader',
    width: '2fr',
    className: 'muted',
    cell: ({ parent }) => <bdi>{parent}</bdi>,
  },
  {
    id: 'narrower',
    header: 'Narrower concepts with warrant',
    width: '210px',
    className: 'number',
    cell: ({ warrantedBelow }) => warrantedBelow > 0 && formatCount(warrantedBelow),
  },
];

export function WarrantSection(): ReactNode {
  const { vocabulary, language, refresh } = useVocabulary();
  const { attempt, tell } = useNotices();
  const set = useDocuments();
  const [job, run] = useJob();

  async function gather(from: DocumentSet): Promise<void> {
    const input = { vocabulary: vocabulary.id, language, set: from };
    const work = run('Gathering warrant', (options) => call('growth.gather', input, options));
    const result = await attempt('No warrant was gathered', work);
    if (!result) return;
    tell(`Found ${formatCount(result.found)} of ${counted(result.concepts, 'concept')} in the documents.`);
    await refresh();
  }

  return (
    <>
      {set && (
        <SectionControls>
          <DocumentsPicker set={set} />
          <Button
            variant="primary"
            icon={BookOpenCheck}
            isPending={job !== null}
            onPress={() => void gather(set)}
          >
            Gather warrant
          </Button>
        </SectionControls>
      )}
      {job ? (
        <div className="empty-state">
          <Progress job={job} />
        </div>
      ) : (
        <Unwarranted hasDocuments={set !== null} />
      )}
    </>
  );
}

function Unwarranted({ hasDocuments }: { hasDocuments: boolean }): ReactNode {
  const { vocabulary, language, open } = useVocabulary();
  const { show } = useWorkspace();
  const [chosen, setChosen] = useState(0);
  const shown = { vocabulary: vocabulary.id, language };
  const counts = useCall('growth.unwarranted', { ...shown, offset: 0, limit: 1 }).data;
  const { rowAt, onVisible, failed } = usePages<UnwarrantedPage>(
    (page) => callQuery('growth.unwarranted', { ...shown, ...page }),
    chosen,
  );
  if (failed)
    return (
      <ErrorState title="The concepts could not be listed" error={failed.error} onRetry={failed.refetch} />
    );
  if (!counts) return <Waiting />;
  const { total, concepts, sources } = counts;
  if (total === 0 && concepts > 0) {
    return (
      <EmptyState icon={CircleCheck} title="Every concept has warrant">
        Each one’s form in Concepts shows where the documents use it.
      </EmptyState>
    );
  }
  if (total === concepts && (sources.length === 0 || total === 0)) {
    const toCorpora = !hasDocuments && <Button onPress={() => show('corpora')}>Go to Corpora</Button>;
    return (
      <EmptyState icon={BookOpenCheck} title="No concept has warrant yet" actions={toCorpora}>
        Gathering looks for every concept’s labels in your documents, and keeps their counts, first year and
        passages. The concepts that it does not find are then listed here.
      </EmptyState>
    );
  }

  const selected = Math.min(chosen, total - 1);
  function openRow(): boolean {
    const row = rowAt(selected);
    if (row) open(row.uri);
    return true;
  }
  async function table(): Promise<Table> {
    const rows = await allRows((page) => call('growth.unwarranted', { ...shown, ...page }));
    return {
      columns: ['concept', 'uri', 'broader', 'narrower_with_warrant'],
      rows: rows.map(({ label, uri, parent, warrantedBelow }) => [label, uri, parent, warrantedBelow]),
    };
  }
  return (
    <div className="worklist">
      <div className="worklist-main">
        <VirtualGrid
          label="Concepts with no warrant"
          columns={COLUMNS}
          count={total}
          {...{ rowAt, selected, onVisible }}
          onSelect={setChosen}
          onKey={(key) => /^(o|enter)$/i.test(key) && openRow()}
        />
        <div className="status-bar">
          <span className="grow clip" role="status">
            No warrant for {formatCount(total)} of {counted(concepts, 'concept')} ·{' '}
            {sources.length > 0 ? `gathered from ${sources.join(', ')}` : 'none has been gathered yet'}
          </span>
          <Button variant="quiet" onPress={openRow}>
            <kbd>O</kbd> open concept
          </Button>
          <ExportMenu label="Export the list" name={`${vocabulary.name} without warrant`} table={table} />
        </div>
      </div>
    </div>
  );
}
