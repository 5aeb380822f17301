import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BatchSummary } from '../../../../contract/review';
import { SUBJECT_FORMATS, type SubjectExport } from '../../../../contract/subject-export';
import type { VocabularySummary } from '../../../../contract/vocabulary';
import { save } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { useJob } from '../../../bridge/useJob';
import { Button } from '../../../components/Button';
import { counted, fileName } from '../../../components/format';
import { useNotices } from '../../../components/Notices';
import { Progress } from '../../../components/Progress';
import { EmptyState, ErrorState } from '../../../components/States';
import { useWorkspace } from '../../shell/workspace-context';
import { ExportPreview } from './ExportPreview';
import { ExportSettings } from './ExportSettings';
import './export.css';

export function ExportTab(): ReactNode {
  const { corpora, show } = useWorkspace();
  const batches = useCall('batches.list', {});
  const vocabularies = useCall('vocabulary.list', {});
  const failed = [batches, vocabularies].find(({ error }) => error);
  if (failed)
    return (
      <ErrorState title="The export could not be set up" error={failed.error} onRetry={failed.refetch} />
    );
  if (!batches.data || !vocabularies.data) return null;
  if (corpora.length > 0 && vocabularies.data.length > 0)
    return <Exporter batches={batches.data} vocabularies={vocabularies.data} />;
  const [screen, name] =
    corpora.length === 0 ? (['corpora', 'Corpora'] as const) : (['vocabularies', 'Vocabularies'] as const);
  return (
    <EmptyState
      icon={Download}
      title="There are no subjects to export yet"
      actions={
        <Button variant="primary" onPress={() => show(screen)}>
          Go to {name}
        </Button>
      }
    >
      Import documents and a vocabulary, and review their subjects. They then go back to your catalogue from
      here.
    </EmptyState>
  );
}

function Exporter({
  batches,
  vocabularies,
}: {
  batches: BatchSummary[];
  vocabularies: VocabularySummary[];
}): ReactNode {
  const { corpora, indexing } = useWorkspace();
  const { attempt, tell } = useNotices();
  const [job, run] = useJob();
  const [request, setRequest] = useState((): SubjectExport => {
    const batch = batches.find(({ id }) => id === indexing[0].batch) ?? batches.at(0);
    return {
      set: batch?.set ?? { corpus: corpora[0].name, where: [] },
      vocabularies: batch?.vocabularies.map(({ vocabulary }) => vocabulary) ?? [vocabularies[0].id],
      as: 'marc',
      language: null,
      suggestions: null,
      onlyGained: false,
      column: null,
      rowFor: 'subject',
    };
  });

  async function exportFile(): Promise<void> {
    const { name, extension } = SUBJECT_FORMATS[request.as];
    const source = batches.find(({ id }) => id === request.set.batch)?.name ?? request.set.corpus;
    const dialog = {
      title: 'Export the subjects',
      suggestedName: `${source} subjects`,
      type: { name, extensions: [extension] },
    };
    const saved = await attempt(
      'The file was not saved',
      run('Exporting the subjects', (options) => save('subjects.export', request, dialog, options)),
    );
    if (!saved) return;
    const { numbers, errors } = saved.result;
    const caution = errors.length > 0 ? ' Some records were left out: see the warnings.' : '';
    tell(`Saved ${fileName(saved.path)}, with ${counted(numbers.length, 'document')}.${caution}`);
  }

  return (
    <div className="subject-export">
      <ExportSettings
        batches={batches}
        vocabularies={vocabularies}
        value={request}
        onChange={(change) => setRequest({ ...request, ...change })}
      />
      {request.vocabularies.length === 0 ? (
        <EmptyState icon={Download} title="Choose a vocabulary">
          Tick each vocabulary whose subjects should go out.
        </EmptyState>
      ) : (
        <ExportPreview request={request} isSaving={job !== null} onExport={() => void exportFile()}>
          {job && <Progress job={job} inline />}
        </ExportPreview>
      )}
    </div>
  );
}
