import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** What became of a row of a worklist. */
export function Outcome({
  state,
  icon: Icon,
  text,
}: {
  state: string;
  icon: LucideIcon;
  text: string;
}): ReactNode {
  return (
    <span className="standing" data-state={state} title={text}>
      <Icon aria-hidden />
      <span className="clip">{text}</span>
    </span>
  );
}
