import type { ReactNode } from 'react';
import type { Contender } from '../../../contract/evaluation';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Choice, Select, WholeNumber } from '../../components/fields';
import { counted } from '../../components/format';
import { useWorkspace } from '../shell/workspace-context';
import { DocumentsPicker, RunBar, type FormProps } from './form-parts';

const AT_FIRST = ['labels', 'ranker'];
const FOLDS = [2, 3, 5, 10];

interface Offer {
  contender: Contender;
  name: string;
  summary: string;
}

const isSame = (a: Contender, b: Contender): boolean => JSON.stringify(a) === JSON.stringify(b);

export function AccuracyForm({ vocabulary, picker }: FormProps): ReactNode {
  const { corpora, evaluating } = useWorkspace();
  const { draft, change, run, job } = evaluating;
  const { k, folds } = draft;
  const { data: methods = [] } = useCall('indexing.methods', {});
  const { data: models = [] } = useCall('models.list', {}, { isFleeting: true });
  const set =
    draft.set && corpora.some(({ name }) => name === draft.set?.corpus)
      ? draft.set
      : { corpus: corpora[0].name, where: [] };

  const methodOffers = methods.map(({ id, name, summary }): Offer => ({
    contender: { method: id, options: {} },
    name,
    summary,
  }));
  const modelOffers = models
    .filter((model) => model.vocabulary === vocabulary)
    .map(({ id, name, documents, sets }): Offer => {
      const from = [...new Set(sets.map(({ corpus }) => corpus))].join(', ');
      return {
        contender: { model: id },
        name,
        summary: `Trained on ${counted(documents, 'document')} in ${from}.`,
      };
    });
  const wanted = draft.contenders ?? AT_FIRST.map((method) => ({ method, options: {} }));
  const contenders = [...methodOffers, ...modelOffers]
    .map(({ contender }) => contender)
    .filter((one) => wanted.some((other) => isSame(one, other)));
  const learns = methods.some(
    ({ id, needsTraining }) =>
      needsTraining && contenders.some((one) => 'method' in one && one.method === id),
  );
  const learningCurve = learns && draft.learningCurve;

  const choices = (offers: Offer[]): ReactNode =>
    offers.map(({ contender, name, summary }) => (
      <Choice
        key={JSON.stringify(contender)}
        checked={contenders.includes(contender)}
        onChange={(isOn) =>
          change({
            contenders: isOn ? [...contenders, contender] : contenders.filter((other) => other !== contender),
          })
        }
      >
        <span>
          {name} <small>{summary}</small>
        </span>
      </Choice>
    ));

  return (
    <>
      <fieldset className="columns wide-gap" disabled={job !== null}>
        <div className="stack loose">
          {picker}
          <div className="field">
            <span>Documents that already have subjects</span>
            <DocumentsPicker set={set} onChange={(changed) => change({ set: changed })} />
            <small>Subjects in their records, or from a finished review, count as the right answers.</small>
          </div>
          <div className="row">
            Score the first
            <WholeNumber
              label="Suggestions to score"
              maxValue={100}
              value={k}
              onChange={(next) => change({ k: next ?? k })}
            />
            suggestions for each document
          </div>
          {learns && (
            <>
              <Select
                label="Cross-validation"
                hint={`The documents are dealt into ${folds} parts. A method is tested on each part after learning from the rest.`}
                value={String(folds)}
                options={FOLDS.map((count) => [String(count), `${count} folds`] as const)}
                onChange={(count) => change({ folds: Number(count) })}
              />
              <Choice checked={learningCurve} onChange={(isOn) => change({ learningCurve: isOn })}>
                <span>
                  Draw a learning curve{' '}
                  <small>Shows whether indexing more documents would help. It takes longer.</small>
                </span>
              </Choice>
            </>
          )}
        </div>
        <div className="stack loose">
          <fieldset className="field">
            <legend>Methods</legend>
            {choices(methodOffers)}
          </fieldset>
          {modelOffers.length > 0 && (
            <fieldset className="field">
              <legend>Your models</legend>
              {choices(modelOffers)}
            </fieldset>
          )}
        </div>
      </fieldset>
      <RunBar
        label="Evaluate"
        onRun={() =>
          run((options) =>
            call('evaluations.accuracy', { set, vocabulary, contenders, k, folds, learningCurve }, options),
          )
        }
      />
    </>
  );
}
