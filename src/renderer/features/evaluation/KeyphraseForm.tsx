import type { ReactNode } from 'react';
import { KEYPHRASE_METHODS_AT_FIRST } from '../../../contract/evaluation';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { counted } from '../../components/format';
import { NeedsDownload } from '../keyphrases/NeedsDownload';
import { useWorkspace } from '../shell/workspace-context';
import { asContender, chosenOffers, LearningFields, modelOffer, Offers, type Offer } from './contender-parts';
import { RunBar } from './form-parts';
import { KeyphraseFields, useKeyphraseTrial } from './KeyphraseFields';

export function KeyphraseForm(): ReactNode {
  const { draft, change, run, job } = useWorkspace().evaluating;
  const trial = useKeyphraseTrial();
  const { data: methods } = useCall('extraction.methods', {});
  const { data: models = [] } = useCall('models.list', {}, { isFleeting: true });
  if (!methods) return null;

  const usable = methods.filter(({ lacks }) => lacks.length === 0);
  const lacking = methods.filter(({ lacks }) => lacks.length > 0).map(({ technicalName }) => technicalName);
  const methodOffers = usable.map(({ id, name, technicalName, summary, needsTraining }): Offer => ({
    contender: asContender(id),
    name,
    summary: technicalName,
    more: summary,
    learns: needsTraining,
  }));
  const groups = Object.entries({
    'Methods that need no training': methodOffers.filter(({ learns }) => !learns),
    'Methods that learn from the keywords': methodOffers.filter(({ learns }) => learns),
    'Your models': models.filter(({ vocabulary }) => vocabulary === null).map(modelOffer),
  }).filter(([, offers]) => offers.length > 0);
  const chosen = chosenOffers(
    groups.flatMap(([, offers]) => offers),
    draft.extractors ?? KEYPHRASE_METHODS_AT_FIRST.map(asContender),
  );
  const contenders = chosen.map(({ contender }) => contender);
  const learns = chosen.some((offer) => offer.learns);
  const learningCurve = learns && draft.learningCurve;

  return (
    <>
      <fieldset className="keyphrase-form" disabled={job !== null}>
        <div className="stack loose">
          <KeyphraseFields />
          {learns && <LearningFields />}
        </div>
        <div className="stack loose">
          {groups.map(([title, offers]) => {
            const own = offers.map(({ contender }) => contender);
            const others = contenders.filter((contender) => !own.includes(contender));
            const hasAll = own.every((contender) => contenders.includes(contender));
            return (
              <div key={title} role="group" aria-label={title} className="field">
                <span className="row">
                  {title}
                  <Button
                    variant="link"
                    onPress={() => change({ extractors: hasAll ? others : [...others, ...own] })}
                  >
                    {hasAll ? 'Choose none' : 'Choose all'}
                  </Button>
                </span>
                <div className="offers">
                  <Offers
                    offers={offers}
                    chosen={contenders}
                    onChange={(extractors) => change({ extractors })}
                  />
                </div>
              </div>
            );
          })}
          {lacking.length > 0 && (
            <NeedsDownload>A neural model would add {lacking.join(', ')}.</NeedsDownload>
          )}
        </div>
      </fieldset>
      <RunBar
        label="Evaluate"
        summary={`${counted(contenders.length, 'method')} chosen`}
        onRun={() =>
          run((options) => call('evaluations.keyphrases', { ...trial, contenders, learningCurve }, options))
        }
      />
    </>
  );
}
