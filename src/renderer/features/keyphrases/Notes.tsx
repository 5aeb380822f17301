import { Info } from 'lucide-react';
import type { ReactNode } from 'react';

export function Notes({ notes = [] }: { notes?: string[] }): ReactNode {
  return (
    notes.length > 0 && (
      <div className="notes" role="note" tabIndex={0}>
        <Info aria-hidden />
        <p>{notes.join(' ')}</p>
      </div>
    )
  );
}
