import { useState, type ReactNode } from 'react';
import type { DocumentSet } from '../../../../contract/documents';
import type { Suggesting } from '../../../../contract/indexing';
import type { BatchSummary } from '../../../../contract/review';
import { call } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { Choice, Select, TextField } from '../../../components/fields';
import { counted } from '../../../components/format';
import { NarrowingEditor } from '../../../components/NarrowingEditor';
import { useWorkspace } from '../../shell/workspace-context';
import { useLikelyCorpus } from '../useLikelyCorpus';
import { FormDialog } from './FormDialog';
import { VocabularyChoices } from './VocabularyChoices';

interface Props {
  /** What suggests, until it is changed. */
  first: Suggesting[];
  batches: BatchSummary[];
  onClose: () => void;
}

export function NewBatchDialog({ first, batches, onClose }: Props): ReactNode {
  const { corpora, indexing, batchRuns } = useWorkspace();
  const [, go] = indexing;
  const [name, setName] = useState(`Batch ${(batches[0]?.id ?? 0) + 1}`);
  const likely = useLikelyCorpus('subjects', 'describe');
  const [chosen, choose] = useState<DocumentSet>();
  const set = chosen ?? { corpus: likely, where: [] };
  const [onlyUnindexed, setOnlyUnindexed] = useState(false);
  const [vocabularies, setVocabularies] = useState(first);
  const plan = { set, vocabularies, onlyUnindexed };
  const preview = useCall('batches.preview', plan, { isFleeting: true });
  const { corpus } = set;

  async function create(): Promise<void> {
    const { id } = await call('batches.create', { ...plan, name });
    batchRuns.suggest(id);
    go({ tab: 'review', batch: id });
  }

  return (
    <FormDialog
      title="New batch"
      action="Start reviewing"
      className="wide-modal"
      onSubmit={create}
      onClose={onClose}
    >
      <div className="columns wide-gap">
        <div className="stack loose">
          <TextField label="Name" autoFocus value={name} onChange={setName} />
          <VocabularyChoices value={vocabularies} onChange={setVocabularies} />
        </div>
        {/* Enter applies a search here, and must not make the batch. */}
        <div
          className="stack"
          onKeyDown={(event) =>
            event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
          }
        >
          <Select
            label="Corpus"
            value={corpus}
            options={corpora.map((each) => [each.name, each.name])}
            onChange={(other) => choose({ corpus: other, where: [] })}
          />
          <NarrowingEditor
            key={corpus}
            corpus={corpus}
            value={set}
            onChange={(next) => choose({ ...next, corpus })}
          />
          <Choice checked={onlyUnindexed} onChange={setOnlyUnindexed}>
            Only documents that still lack subjects
          </Choice>
        </div>
      </div>
      <div className="stack" role="status">
        <p className={preview.error ? 'warning-text' : 'muted'}>
          {preview.error?.message ??
            (preview.data
              ? `${counted(preview.data.documents, 'document')} to review.`
              : 'Counting the documents…')}
        </p>
        {preview.data?.notes.map((note) => (
          <p key={note} className="warning-text">
            {note}
          </p>
        ))}
      </div>
    </FormDialog>
  );
}
