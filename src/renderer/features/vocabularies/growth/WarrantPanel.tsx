import type { ReactNode } from 'react';

export function WarrantPanel({ uri }: { uri: string }): ReactNode {
  return uri && null;
}
