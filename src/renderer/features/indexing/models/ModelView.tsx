import { ClipboardCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DocumentSet } from '../../../../contract/documents';
import type { MethodSummary } from '../../../../contract/extraction';
import type { ModelSummary } from '../../../../contract/models';
import { isNarrowed } from '../../../../contract/narrowing';
import type { BatchSummary } from '../../../../contract/review';
import { Button } from '../../../components/Button';
import { describeSet } from '../../../components/conditions';
import { Choice } from '../../../components/fields';
import { counted, formatMoment } from '../../../components/format';
import { useWorkspace } from '../../shell/workspace-context';
import { Warnings } from '../../vocabularies/Warnings';
import { NewBatchDialog } from '../review/NewBatchDialog';
import { ModelActions } from './ModelActions';
import { reviewedIn } from './reviewed-in';
import { TrainingDetails } from './TrainingDetails';
import { TryModel } from './TryModel';

interface Props {
  model: ModelSummary;
  /** Undefined where this version lacks it. */
  method: MethodSummary | undefined;
  /** Undefined for a model of keyphrases. */
  vocabulary: string | undefined;
  changes: string | undefined;
  batches: BatchSummary[];
  /** From the training or import that has just ended. */
  warnings: string[];
  onRetrain: (more: DocumentSet[]) => void;
}

export function ModelView({
  model,
  method,
  vocabulary,
  changes,
  batches,
  warnings,
  onRetrain,
}: Props): ReactNode {
  const { heldOut, decisions, isUsable, isImported, sets, embedder } = model;
  const [withBatches, setWithBatches] = useState(true);
  const [isBatching, setBatching] = useState(false);
  const canReview = useWorkspace().corpora.length > 0 && isUsable && model.vocabulary !== null;
  const unseen = reviewedIn(batches, model.vocabulary).filter(
    ({ id, set }) =>
      !sets.some((own) =>
        own.batch === undefined ? own.corpus === set.corpus && !isNarrowed(own) : own.batch === id,
      ),
  );
  const staleness = [
    !isUsable && 'Another version of Headword trained this model. Retrain it before use.',
    changes && `The vocabulary has changed since training: ${changes}.`,
    decisions > 0 && `${counted(decisions, 'decision')} in review since training.`,
  ].filter((note) => typeof note === 'string');
  const nameOf = (set: DocumentSet): string => {
    if (set.batch === undefined) return describeSet(set);
    const batch = batches.find(({ id }) => id === set.batch && !isImported);
    return batch ? `the batch ${batch.name}` : `a batch of ${set.corpus}`;
  };

  return (
    <section className="model-view" aria-label="Model">
      <div className="row">
        <h2 className="grow clip">{model.name}</h2>
        {canReview && (
          <Button
            variant={staleness.length > 0 ? 'plain' : 'primary'}
            icon={ClipboardCheck}
            onPress={() => setBatching(true)}
          >
            Review with it…
          </Button>
        )}
        <ModelActions
          model={model}
          isStale={staleness.length > 0}
          onRetrain={() => onRetrain(withBatches ? unseen.map(({ set }) => set) : [])}
        />
      </div>
      <Warnings warnings={[...staleness, ...warnings]} />
      {unseen.length > 0 && (
        <Choice checked={withBatches} onChange={setWithBatches}>
          When retraining, also learn from the reviews in {unseen.map(({ name }) => name).join(', ')}
        </Choice>
      )}
      <dl className="model-facts">
        <dt>Score</dt>
        <dd>
          {heldOut ? (
            <>
              <strong>
                F1@{heldOut.k} {heldOut.f1.toFixed(3)}
              </strong>{' '}
              on {counted(heldOut.documents, 'held-out document')}
              <small>
                How well its best {heldOut.k}{' '}
                {vocabulary ? 'suggestions agree with subjects' : 'phrases agree with keywords'} that it had
                not seen, from 0 to 1.
              </small>
            </>
          ) : (
            'None, since too few of its documents were wholly indexed.'
          )}
        </dd>
        {vocabulary && (
          <>
            <dt>Vocabulary</dt>
            <dd>{vocabulary}</dd>
          </>
        )}
        <dt>Method</dt>
        <dd>
          {method ? `${method.name} · ${method.technicalName}` : model.method}
          <small>{describeOptions(model, method)}</small>
        </dd>
        {embedder && (
          <>
            <dt>Embeddings</dt>
            <dd>
              {embedder.name}
              <small>It must be installed wherever this model is used.</small>
            </dd>
          </>
        )}
        <dt>Trained</dt>
        <dd>
          {formatMoment(model.trainedAt)}
          {isImported && ' in another project'}, on {counted(model.documents, 'document')} from{' '}
          {sets.map(nameOf).join('; ')}
        </dd>
      </dl>
      {isUsable && model.vocabulary !== null && (
        <TryModel model={{ ...model, vocabulary: model.vocabulary }} />
      )}
      <TrainingDetails model={model} />
      {isBatching && model.vocabulary !== null && (
        <NewBatchDialog
          first={[{ vocabulary: model.vocabulary, model: model.id }]}
          batches={batches}
          onClose={() => setBatching(false)}
        />
      )}
    </section>
  );
}

function describeOptions({ options }: ModelSummary, method: MethodSummary | undefined): string {
  const { properties }: { properties?: Record<string, { title?: string }> } = method?.options ?? {};
  const shown = (value: unknown): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
  return Object.entries(options)
    .map(([name, value]) => `${properties?.[name]?.title ?? name}: ${shown(value)}`)
    .join(' · ');
}
