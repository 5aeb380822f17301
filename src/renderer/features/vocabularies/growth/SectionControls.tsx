import { createContext, use, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

export const ControlsPlace = createContext<HTMLElement | null>(null);

/** Shows a section's own controls in the tab's toolbar. */
export function SectionControls({ children }: { children: ReactNode }): ReactNode {
  const place = use(ControlsPlace);
  return place && createPortal(children, place);
}
