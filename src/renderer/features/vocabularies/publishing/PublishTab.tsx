import type { ReactNode } from 'react';

export function PublishTab(): ReactNode {
  return null;
}
