import type { ReactNode } from 'react';
import { MAX_KEYWORDS } from '../../../contract/selection';
import { useCall } from '../../bridge/queries';
import { StopSlider, WholeNumber } from '../../components/fields';
import type { ControlProps } from './controls';

/** λ acts through its odds, λ/(1 − λ), so the stops are roughly even in their logarithm. */
const LAMBDA_STOPS = [
  0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98, 0.985, 0.99, 0.993, 0.995, 0.997, 0.998, 0.999,
];
const K_STOPS = [5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500, 750, 1000];

export function Sliders({ settings: { lambda, k, method }, change, locked }: ControlProps): ReactNode {
  const { data: methods } = useCall('selection.methods', {});
  const usesLambda = methods?.find(({ id }) => id === method)?.usesLambda ?? true;
  return (
    <>
      <div
        className="slider"
        title="To the left, more of the target’s common terms get in. To the right, only those that set it apart."
      >
        <span>Common</span>
        <StopSlider
          label="Common or distinctive terms (λ)"
          stops={LAMBDA_STOPS}
          value={lambda}
          disabled={locked || !usesLambda}
          onChange={(value) => change({ lambda: value })}
        />
        <span>Distinctive</span>
        <span className="muted lambda">{usesLambda ? `λ ${lambda}` : 'λ not used'}</span>
      </div>
      <div className="slider">
        <span>How many</span>
        <StopSlider
          label="How many keywords"
          stops={K_STOPS}
          value={k}
          disabled={locked}
          onChange={(value) => change({ k: value })}
        />
        <WholeNumber
          label="Number of keywords"
          value={k}
          maxValue={MAX_KEYWORDS}
          isDisabled={locked}
          onChange={(value) => value !== null && change({ k: value })}
        />
      </div>
    </>
  );
}
