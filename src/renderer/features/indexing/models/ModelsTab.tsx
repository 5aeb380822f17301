import { useQuery, useQueryClient } from '@tanstack/react-query';
import { GraduationCap, Plus, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import type { MethodSummary } from '../../../../contract/extraction';
import type { JobOptions } from '../../../../contract/jobs';
import type { ModelOutcome, ModelSummary } from '../../../../contract/models';
import { call } from '../../../bridge/call';
import { callQuery, useCall } from '../../../bridge/queries';
import { useJob } from '../../../bridge/useJob';
import { Button } from '../../../components/Button';
import { fileName } from '../../../components/format';
import { Modal } from '../../../components/Modal';
import { useNotices } from '../../../components/Notices';
import { Progress } from '../../../components/Progress';
import { EmptyState, ErrorState } from '../../../components/States';
import { useWorkspace } from '../../shell/workspace-context';
import { ModelView } from './ModelView';
import { refreshModels } from './refresh';
import { TrainDialog } from './TrainDialog';
import './models.css';

const WELCOMES = {
  subjects: {
    title: 'Teach Headword how you index',
    text: 'A model learns from documents that already have subjects, from your catalogue or your reviews. Until there is one, Headword suggests subjects by matching labels.',
  },
  keyphrases: {
    title: 'Teach Headword which phrases you choose',
    text: 'A model learns from documents that have keywords, from their records or your corrections. It can then be chosen wherever a method can.',
  },
};

export function ModelsTab({ kind }: { kind: keyof typeof WELCOMES }): ReactNode {
  const isForSubjects = kind === 'subjects';
  const client = useQueryClient();
  const { corpora, show } = useWorkspace();
  const { attempt, tell } = useNotices();
  // Reviewing and editing change these, so each visit asks again.
  const listed = useQuery({ ...callQuery('models.list', {}), staleTime: 0 });
  const batches = useQuery({ ...callQuery('batches.list', {}), staleTime: 0 }).data ?? [];
  const changes = useQuery({ ...callQuery('models.changes', {}), staleTime: 0 }).data ?? {};
  const vocabularies = useCall('vocabulary.list', {});
  const methods = useCall(isForSubjects ? 'indexing.methods' : 'extraction.methods', {});
  const [job, run] = useJob();
  const [isTraining, setTraining] = useState(false);
  const [chosen, choose] = useState<number>();
  const [latest, setLatest] = useState<ModelOutcome>();

  const failed = [listed, vocabularies, methods].find(({ error }) => error);
  if (failed)
    return <ErrorState title="The models could not be read" error={failed.error} onRetry={failed.refetch} />;
  if (!listed.data || !vocabularies.data || !methods.data) return null;
  const models = listed.data.filter(({ vocabulary }) => (vocabulary !== null) === isForSubjects);
  const known: MethodSummary[] = methods.data;
  const model = models.find(({ id }) => id === chosen) ?? models.at(0);
  const vocabularyOf = ({ vocabulary }: ModelSummary): string | undefined =>
    vocabularies.data.find(({ id }) => id === vocabulary)?.name;
  const methodOf = ({ method }: ModelSummary): MethodSummary | undefined =>
    known.find(({ id }) => id === method);

  async function arrive(outcome: ModelOutcome, how: string): Promise<void> {
    await refreshModels(client);
    choose(outcome.model.id);
    setLatest(outcome);
    setTraining(false);
    const isHere = (outcome.model.vocabulary !== null) === isForSubjects;
    const elsewhere = isForSubjects
      ? 'It finds keyphrases, so it is under Keyphrases → Models.'
      : 'It suggests subjects, so it is under Indexing → Models.';
    tell(`${how} “${outcome.model.name}”.${isHere ? '' : ` ${elsewhere}`}`);
  }

  async function make(
    how: string,
    title: string,
    work: (job: JobOptions) => Promise<ModelOutcome>,
  ): Promise<void> {
    const outcome = await attempt(`The model was not ${how.toLowerCase()}`, run(title, work));
    if (outcome) await arrive(outcome, how);
  }

  async function importFile(): Promise<void> {
    const [path] = (await call('files.choose', { kind: 'model' })) ?? [];
    if (path)
      await make('Imported', `Importing ${fileName(path)}`, (job) => call('models.import', { path }, job));
  }

  const actions =
    isForSubjects && vocabularies.data.length === 0 ? (
      <Button variant="primary" onPress={() => show('vocabularies')}>
        Add a vocabulary first
      </Button>
    ) : (
      <>
        {corpora.length === 0 ? (
          <Button variant="primary" onPress={() => show('corpora')}>
            Add documents first
          </Button>
        ) : (
          <Button variant={model ? 'plain' : 'primary'} icon={Plus} onPress={() => setTraining(true)}>
            Train a model…
          </Button>
        )}
        <Button icon={Upload} onPress={() => void importFile()}>
          Import…
        </Button>
      </>
    );

  return (
    <>
      {model ? (
        <div className="models">
          <div className="model-list">
            <div className="row">{actions}</div>
            <ListBox
              aria-label="Models"
              selectionMode="single"
              selectionBehavior="replace"
              disallowEmptySelection
              selectedKeys={[model.id]}
              onSelectionChange={(keys) => choose(Number([...keys][0]))}
            >
              {models.map((each) => (
                <ListBoxItem key={each.id} id={each.id} textValue={each.name}>
                  <strong className="clip">{each.name}</strong>
                  <span className="number">{each.heldOut && `F1 ${each.heldOut.f1.toFixed(2)}`}</span>
                  <small className="clip">{vocabularyOf(each) ?? methodOf(each)?.name}</small>
                  {(!each.isUsable || each.id in changes || each.decisions > 0) && (
                    <small className="warning-text">{each.isUsable ? 'Out of date' : 'Unusable'}</small>
                  )}
                </ListBoxItem>
              ))}
            </ListBox>
          </div>
          <ModelView
            model={model}
            method={methodOf(model)}
            vocabulary={vocabularyOf(model)}
            changes={changes[model.id]}
            batches={batches}
            warnings={latest?.model.id === model.id ? latest.warnings : []}
            onRetrain={(sets) =>
              void make('Retrained', `Retraining “${model.name}”`, (job) =>
                call('models.retrain', { model: model.id, sets }, job),
              )
            }
          />
        </div>
      ) : (
        <EmptyState icon={GraduationCap} title={WELCOMES[kind].title} actions={actions}>
          {WELCOMES[kind].text}
        </EmptyState>
      )}
      {isTraining && (
        <TrainDialog
          vocabularies={isForSubjects ? vocabularies.data : null}
          methods={known.filter(({ needsTraining }) => needsTraining)}
          models={listed.data}
          batches={batches}
          onTrained={(outcome) => arrive(outcome, 'Trained')}
          onClose={() => setTraining(false)}
        />
      )}
      {job && (
        <Modal title="Working on the model" onClose={job.cancel}>
          <Progress job={job} />
        </Modal>
      )}
    </>
  );
}
