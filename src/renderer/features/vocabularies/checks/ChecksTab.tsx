import type { ReactNode } from 'react';

export function ChecksTab(): ReactNode {
  return null;
}
