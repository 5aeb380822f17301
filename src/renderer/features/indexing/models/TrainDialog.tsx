import { useState, type ReactNode } from 'react';
import type { DocumentSet } from '../../../../contract/documents';
import type { MethodSummary } from '../../../../contract/extraction';
import type { ModelOutcome, ModelSummary } from '../../../../contract/models';
import { isNarrowed } from '../../../../contract/narrowing';
import type { BatchSummary } from '../../../../contract/review';
import type { VocabularySummary } from '../../../../contract/vocabulary';
import { call, messageOf } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { useJob } from '../../../bridge/useJob';
import { Button } from '../../../components/Button';
import { Choice, Select, TextField } from '../../../components/fields';
import { counted, formatCount } from '../../../components/format';
import { Modal } from '../../../components/Modal';
import { NarrowingEditor } from '../../../components/NarrowingEditor';
import { useNotices } from '../../../components/Notices';
import { OptionsForm } from '../../../components/OptionsForm';
import { Progress } from '../../../components/Progress';
import { NeedsDownload } from '../../keyphrases/NeedsDownload';
import { useWorkspace } from '../../shell/workspace-context';
import { useLikelyCorpus } from '../useLikelyCorpus';
import { reviewedIn } from './reviewed-in';

interface Props {
  /** Null to learn keyphrases. */
  vocabularies: VocabularySummary[] | null;
  methods: MethodSummary[];
  /** Of both kinds, since they share their names. */
  models: ModelSummary[];
  batches: BatchSummary[];
  onTrained: (outcome: ModelOutcome) => Promise<void>;
  onClose: () => void;
}

export function TrainDialog({
  vocabularies,
  methods,
  models,
  batches,
  onTrained,
  onClose,
}: Props): ReactNode {
  const { corpora } = useWorkspace();
  const { attempt } = useNotices();
  const [job, run] = useJob();
  const [vocabulary, setVocabulary] = useState(vocabularies?.[0]);
  const answers = vocabulary ? 'subjects' : 'keywords';
  const likely = useLikelyCorpus(answers, 'learn');
  const [chosen, setSet] = useState<DocumentSet>();
  const set = chosen ?? { corpus: likely, where: [] };
  const [ticked, setTicked] = useState<number[]>([]);
  const [method, setMethod] = useState(methods.find(({ id }) => id === 'ranker') ?? methods[0]);
  const [options, setOptions] = useState({});
  const [typed, setTyped] = useState<string>();

  const reviewed = reviewedIn(batches, vocabulary?.id ?? null);
  const sets = [set, ...reviewed.filter(({ id }) => ticked.includes(id)).map((batch) => batch.set)];
  const source = { vocabulary: vocabulary?.id ?? null, sets };
  const preview = useCall('models.preview', source, { isFleeting: true });
  const problem = preview.error ? messageOf(preview.error) : preview.data?.problem;

  const namesakeOf = (name: string): ModelSummary | undefined =>
    models.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  const usual = `${vocabulary?.name ?? 'Keyphrases'} from ${set.corpus}`.slice(0, 190);
  let free = usual;
  for (let copy = 2; namesakeOf(free); copy++) free = `${usual} ${copy}`;
  const name = typed ?? free;
  const namesake = namesakeOf(name);
  const isBarred = namesake !== undefined && (namesake.vocabulary === null) !== !vocabulary;
  const canTrain = !job && !problem && !isBarred && name.trim() !== '';

  async function train(): Promise<void> {
    const input = { ...source, name, method: method.id, options };
    const training = run('Training', (job) => call('models.train', input, job));
    const outcome = await attempt('The model was not trained', training);
    if (outcome) await onTrained(outcome);
  }

  return (
    <Modal title="Train a model" className="train-modal" onClose={job?.cancel ?? onClose}>
      <form
        className="stack loose"
        onSubmit={(event) => {
          event.preventDefault();
          if (canTrain) void train();
        }}
      >
        <fieldset className="train-settings" disabled={job !== null}>
          <div className="stack loose">
            {vocabularies && vocabulary && (
              <Select
                label="Vocabulary"
                value={String(vocabulary.id)}
                options={vocabularies.map(({ id, name }) => [String(id), name])}
                onChange={(id) =>
                  setVocabulary(vocabularies.find((each) => String(each.id) === id) ?? vocabulary)
                }
              />
            )}
            <Select
              label="Learn from"
              value={set.corpus}
              options={corpora.map(({ name }) => [name, name])}
              onChange={(corpus) => setSet({ corpus, where: [] })}
            />
            {/* Enter in the filter's boxes applies the filter, and must not start training. */}
            <details
              key={set.corpus}
              onKeyDown={(event) =>
                event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
              }
            >
              <summary>{isNarrowed(set) ? 'Filter (in use)' : 'Filter'}</summary>
              <div className="stack">
                <NarrowingEditor
                  corpus={set.corpus}
                  value={set}
                  onChange={(narrowing) => setSet({ corpus: set.corpus, ...narrowing })}
                />
              </div>
            </details>
            {reviewed.length > 0 && (
              <fieldset className="field">
                <legend>And from reviewed batches</legend>
                {reviewed.map(({ id, name }) => (
                  <Choice
                    key={id}
                    checked={ticked.includes(id)}
                    onChange={(isOn) =>
                      setTicked(isOn ? [...ticked, id] : ticked.filter((each) => each !== id))
                    }
                  >
                    <span className="clip">{name}</span>
                  </Choice>
                ))}
              </fieldset>
            )}
          </div>
          <div className="stack loose">
            <TextField
              label="Name"
              hint={
                isBarred
                  ? `A model of ${vocabulary ? 'keyphrases' : 'subjects'} has this name. Choose another.`
                  : namesake && 'The model that has this name will be replaced.'
              }
              value={name}
              onChange={setTyped}
            />
            <Select
              label="Method"
              hint={method.summary}
              value={method.id}
              options={methods.map(({ id, name, technicalName }) => [id, `${name} · ${technicalName}`])}
              onChange={(id) => {
                setMethod(methods.find((each) => each.id === id) ?? method);
                setOptions({});
              }}
            />
            {Boolean(method.lacks?.length) && <NeedsDownload />}
            <details>
              <summary>Options</summary>
              <div className="stack">
                <OptionsForm schema={method.options} value={options} onChange={setOptions} />
                <small>{method.citation}</small>
              </div>
            </details>
          </div>
        </fieldset>
        <p role="status" className={problem ? 'warning-text' : 'muted'}>
          {problem ??
            (preview.data
              ? `${formatCount(preview.data.usable)} of ${counted(preview.data.documents, 'document')} have ${answers} to learn from.`
              : `Reading the ${answers}…`)}
        </p>
        {job ? (
          <Progress job={job} inline />
        ) : (
          <div className="actions">
            <Button onPress={onClose}>Cancel</Button>
            <Button variant="primary" type="submit" isDisabled={!canTrain}>
              {namesake && !isBarred ? 'Train and replace' : 'Train'}
            </Button>
          </div>
        )}
      </form>
    </Modal>
  );
}
