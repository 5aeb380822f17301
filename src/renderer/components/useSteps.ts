import { startTransition, useEffect, useState } from 'react';

/** Counts from 0 to `last`, a step each time the page is drawn, so that heavy parts need not all be drawn at once. */
export function useSteps(last: number): number {
  const [step, setStep] = useState(0);
  useEffect(() => startTransition(() => setStep(Math.min(step + 1, last))), [step, last]);
  return step;
}
