import type { ReactNode } from 'react';

const NARROWEST = 240;
const WIDEST = 900;
const USUAL = 320;
const STEP = 24;

/** Sets the width of the pane before it, by dragging or by the arrow keys. */
export function Divider({
  width,
  onChange,
}: {
  width: number | null;
  onChange: (width: number) => void;
}): ReactNode {
  const resize = (divider: Element, to: (pane: DOMRect) => number): void => {
    const pane = divider.previousElementSibling?.getBoundingClientRect();
    if (pane) onChange(Math.round(Math.max(NARROWEST, Math.min(WIDEST, to(pane)))));
  };
  return (
    <div
      className="divider"
      role="separator"
      tabIndex={0}
      aria-label="Width of the list"
      aria-orientation="vertical"
      aria-valuemin={NARROWEST}
      aria-valuemax={WIDEST}
      aria-valuenow={width ?? USUAL}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) =>
        currentTarget.hasPointerCapture(pointerId) && resize(currentTarget, ({ left }) => clientX - left)
      }
      onKeyDown={({ currentTarget, key }) => {
        const step = { ArrowLeft: -STEP, ArrowRight: STEP }[key];
        if (step) resize(currentTarget, (pane) => pane.width + step);
      }}
    />
  );
}
