import type { ReactNode } from 'react';

export function CommitteeSection(): ReactNode {
  return null;
}
