import type { ReactNode } from 'react';

export function GrowTab(): ReactNode {
  return null;
}
