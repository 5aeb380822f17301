import type { ReactNode } from 'react';

export function IndexingScreen(): ReactNode {
  return <h1>Indexing</h1>;
}
