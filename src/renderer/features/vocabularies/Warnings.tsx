import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <ul className="warnings" aria-label="Warnings" tabIndex={0}>
      {warnings.map((warning) => (
        <li key={warning}>
          <TriangleAlert aria-hidden />
          <span>{warning}</span>
        </li>
      ))}
    </ul>
  );
}
