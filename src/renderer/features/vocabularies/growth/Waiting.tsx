import type { ReactNode } from 'react';

/** A large vocabulary takes seconds to index, the first time. For a small one this never shows. */
export function Waiting(): ReactNode {
  return (
    <div className="empty-state waiting">
      <progress aria-label="Reading the vocabulary" />
    </div>
  );
}
