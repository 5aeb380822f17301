import type { ReactNode } from 'react';
import type { KeyphraseTrial } from '../../../contract/evaluation';
import { Select } from '../../components/fields';
import { useWorkspace } from '../shell/workspace-context';
import { DepthField, useChosenSet } from './contender-parts';
import { DocumentsPicker } from './form-parts';

/** What a comparison and a search have in common, as the form now has it. */
export function useKeyphraseTrial(): Omit<KeyphraseTrial, 'seed'> {
  const { k, folds, matching } = useWorkspace().evaluating.draft;
  return { set: useChosenSet('keywords'), k: k ?? 10, folds, matching };
}

export function KeyphraseFields(): ReactNode {
  const { change } = useWorkspace().evaluating;
  const { set, k, matching } = useKeyphraseTrial();
  return (
    <>
      <div className="field">
        <span>Documents that already have keywords</span>
        <DocumentsPicker set={set} onChange={(changed) => change({ set: changed })} />
        <small>Their keywords count as the right answers.</small>
      </div>
      <DepthField k={k} />
      <Select
        label="Matching"
        hint={`“Raised bogs” ${matching === 'stemmed' ? 'matches' : 'does not match'} “raised bog”. Capitals and punctuation never matter.`}
        value={matching}
        options={[
          ['stemmed', 'Ignore word endings (stemmed)'],
          ['exact', 'The same words (exact)'],
        ]}
        onChange={(next) => change({ matching: next })}
      />
    </>
  );
}
