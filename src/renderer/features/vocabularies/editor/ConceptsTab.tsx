import type { ReactNode } from 'react';

export function ConceptsTab(): ReactNode {
  return null;
}
