import type { ReactNode } from 'react';

export function ReviewTab(): ReactNode {
  return <h2>Batches</h2>;
}
