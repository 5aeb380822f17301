import { useQueryClient } from '@tanstack/react-query';
import { Library, Play, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import type { KeyphraseRun } from '../../../contract/keyphrases';
import type { Table } from '../../../contract/results';
import { allRows } from '../../bridge/all-rows';
import { call, save } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button, IconButton } from '../../components/Button';
import { describeSet } from '../../components/conditions';
import { Select } from '../../components/fields';
import { counted, formatMoment } from '../../components/format';
import { ConfirmDelete } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { Progress } from '../../components/Progress';
import { ExportMenu } from '../../components/results/ExportMenu';
import { useExports } from '../../components/results/useExports';
import { EmptyState, ErrorState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import type { Extractors } from './extractors';
import { Notes } from './Notes';
import { DocumentsPicker, MethodPicker } from './Pickers';
import { RunResults } from './RunResults';

export function CorpusTab({ set, extractors }: { set: DocumentSet; extractors: Extractors }): ReactNode {
  const { run: chosen, job, start } = useWorkspace().keyphrases;
  const { data: runs, error, refetch } = useCall('keyphrases.runs', {});
  const run = runs?.find(({ id }) => id === chosen) ?? runs?.at(0);
  return (
    <>
      <div className="toolbar secondary">
        <DocumentsPicker set={set} />
        <MethodPicker {...extractors} />
        <Button
          variant={run ? 'plain' : 'primary'}
          icon={Play}
          isDisabled={job !== null}
          onPress={() => start(set, extractors.chosen.using)}
        >
          Find keyphrases
        </Button>
        <div className="grow">{job && run && <Progress job={job} inline />}</div>
      </div>
      {error && <ErrorState title="The runs could not be read" error={error} onRetry={refetch} />}
      {runs && run && (
        <>
          <RunBar runs={runs} run={run} />
          <Notes notes={run.notes} />
          <RunResults key={run.id} run={run} />
        </>
      )}
      {runs?.length === 0 &&
        (job ? (
          <div className="empty-state">
            <Progress job={job} />
          </div>
        ) : (
          <EmptyState icon={Library} title="Keyphrases for every document">
            Press Find keyphrases. The results are kept in the project, to export, and to show which
            keyphrases are the most common. Your corrections are never changed.
          </EmptyState>
        ))}
    </>
  );
}

const describeRun = ({ set, foundBy, k, at }: KeyphraseRun): string =>
  [describeSet(set), foundBy, counted(k, 'phrase'), formatMoment(at)].join(' · ');

function RunBar({ runs, run }: { runs: KeyphraseRun[]; run: KeyphraseRun }): ReactNode {
  const { go } = useWorkspace().keyphrases;
  const client = useQueryClient();
  const { attempt } = useNotices();
  const [isDeleting, setDeleting] = useState(false);
  const name = `Keyphrases of ${run.set.corpus}`;

  async function table(): Promise<Table> {
    const rows = await allRows((page) => call('keyphrases.results', { run: run.id, ...page }));
    return {
      columns: ['id', 'title', 'keyphrases', 'keywords'],
      rows: rows.map(({ id, title, phrases, keywords }) => [
        id,
        title,
        phrases.map(({ term }) => term),
        keywords,
      ]),
    };
  }
  const [byPhrase] = useExports({
    name,
    table,
    saveTable: (dialog) => save('keyphrases.export', { run: run.id, rows: 'phrases' }, dialog),
  });

  async function remove(): Promise<void> {
    await attempt('The run was not deleted', call('keyphrases.delete', { run: run.id }));
    await client.invalidateQueries({ queryKey: ['keyphrases.runs'] });
  }

  return (
    <div className="toolbar kept-run">
      <Select
        label="Run"
        value={String(run.id)}
        options={runs.map((each) => [String(each.id), describeRun(each)] as const)}
        onChange={(id) => go({ run: Number(id) })}
      />
      <IconButton icon={Trash2} label="Delete this run" onPress={() => setDeleting(true)} />
      <div className="grow" />
      <ExportMenu
        name={name}
        table={table}
        saveTable={(dialog) => save('keyphrases.export', { run: run.id, rows: 'documents' }, dialog)}
        more={byPhrase
          .filter(({ label }) => label.startsWith('Table'))
          .map((action) => ({ ...action, label: action.label.replace('Table', 'Ranks and scores') }))}
      />
      {isDeleting && (
        <ConfirmDelete
          title="Delete this run?"
          onConfirm={() => void remove()}
          onClose={() => setDeleting(false)}
        >
          Its keyphrases are removed. The documents, their keywords and your corrections stay.
        </ConfirmDelete>
      )}
    </div>
  );
}
