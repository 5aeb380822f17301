import type { ReactNode } from 'react';

export function EvaluationScreen(): ReactNode {
  return <h1>Evaluation</h1>;
}
