import type { ReactNode } from 'react';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { useWorkspace } from '../shell/workspace-context';
import {
  asContender,
  chosenOffers,
  DepthField,
  LearningFields,
  modelOffer,
  Offers,
  useChosenSet,
  type Offer,
} from './contender-parts';
import { DocumentsPicker, RunBar, type FormProps } from './form-parts';

const AT_FIRST = ['labels', 'ranker'].map(asContender);

export function AccuracyForm({ vocabulary, picker }: FormProps): ReactNode {
  const { draft, change, run, job } = useWorkspace().evaluating;
  const { folds } = draft;
  const k = draft.k ?? 5;
  const { data: methods } = useCall('indexing.methods', {});
  const { data: models = [] } = useCall('models.list', {}, { isFleeting: true });
  const set = useChosenSet('subjects');
  if (!methods) return null;

  const methodOffers = methods.map(({ id, name, summary, needsTraining }): Offer => ({
    contender: asContender(id),
    name,
    summary,
    learns: needsTraining,
  }));
  const modelOffers = models.filter((model) => model.vocabulary === vocabulary).map(modelOffer);
  const chosen = chosenOffers([...methodOffers, ...modelOffers], draft.contenders ?? AT_FIRST);
  const contenders = chosen.map(({ contender }) => contender);
  const learns = chosen.some((offer) => offer.learns);
  const learningCurve = learns && draft.learningCurve;
  const choices = (offers: Offer[]): ReactNode => (
    <Offers offers={offers} chosen={contenders} onChange={(next) => change({ contenders: next })} />
  );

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
          <DepthField k={k} />
          {learns && <LearningFields />}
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
