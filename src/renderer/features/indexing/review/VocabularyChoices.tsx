import { useState, type ReactNode } from 'react';
import type { Suggesting } from '../../../../contract/indexing';
import type { ModelSummary } from '../../../../contract/models';
import { MOST_BATCH_VOCABULARIES, type BatchSummary } from '../../../../contract/review';
import { call } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { Choice, Select } from '../../../components/fields';
import { useWorkspace } from '../../shell/workspace-context';
import { FormDialog } from './FormDialog';

export function withNewestModel(vocabulary: number, models: ModelSummary[]): Suggesting {
  const own = models.filter((model) => model.vocabulary === vocabulary && model.isUsable);
  return { vocabulary, model: own.sort((a, b) => b.trainedAt.localeCompare(a.trainedAt))[0]?.id ?? null };
}

const SPELLING = 'spelling';

interface Props {
  value: Suggesting[];
  onChange: (value: Suggesting[]) => void;
}

export function VocabularyChoices({ value, onChange }: Props): ReactNode {
  const { data: vocabularies = [] } = useCall('vocabulary.list', {});
  const { data: models = [] } = useCall('models.list', {});
  const { data: neural } = useCall('neural.list', {}, { isFleeting: true });
  const canEmbed = neural?.models.some(({ kind, state }) => kind === 'embedding' && state === 'installed');
  return (
    <fieldset className="field">
      <legend>Vocabularies, and what suggests from each</legend>
      {vocabularies.map(({ id, name }) => {
        const used = value.find(({ vocabulary }) => vocabulary === id);
        const own = models.filter(({ vocabulary }) => vocabulary === id);
        return (
          <div key={id} className="columns vocabulary-choice">
            <Choice
              checked={used !== undefined}
              disabled={!used && value.length >= MOST_BATCH_VOCABULARIES}
              onChange={(isOn) =>
                onChange(
                  isOn ? [...value, withNewestModel(id, models)] : value.filter((each) => each !== used),
                )
              }
            >
              {name}
            </Choice>
            {used && (
              <Select
                label={`Model for ${name}`}
                hideLabel
                value={String(used.model ?? (used.embeddings === false ? SPELLING : ''))}
                options={[
                  ['', canEmbed ? 'Labels, by spelling and meaning' : 'Labels alone'],
                  ...(canEmbed || used.embeddings === false
                    ? [[SPELLING, 'Labels, by spelling only'] as const]
                    : []),
                  ...own.map((model) => [String(model.id), model.name] as const),
                ]}
                onChange={(model) =>
                  onChange(
                    value.with(
                      value.indexOf(used),
                      model === SPELLING
                        ? { vocabulary: id, model: null, embeddings: false }
                        : { vocabulary: id, model: model ? Number(model) : null },
                    ),
                  )
                }
              />
            )}
          </div>
        );
      })}
    </fieldset>
  );
}

export function VocabulariesDialog({
  batch,
  onClose,
}: {
  batch: BatchSummary;
  onClose: () => void;
}): ReactNode {
  const { batchRuns } = useWorkspace();
  const [vocabularies, setVocabularies] = useState(batch.vocabularies);
  const submit = (): Promise<void> =>
    call('batches.use', { batch: batch.id, vocabularies }).then(() => batchRuns.suggest(batch.id));
  return (
    <FormDialog title="Vocabularies and models" action="Suggest again" onSubmit={submit} onClose={onClose}>
      <VocabularyChoices value={vocabularies} onChange={setVocabularies} />
      <p className="muted">Documents that are not yet reviewed get new suggestions. No decision changes.</p>
    </FormDialog>
  );
}
