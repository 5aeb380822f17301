import type { KeyboardEvent, ReactNode, Ref } from 'react';

const STEPS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The item `step` places from `index`, stopping at either end. From -1, which is none, it is the first. */
export const stepFrom = <Item,>(items: Item[], index: number, step: number): Item | undefined =>
  items[index < 0 ? 0 : Math.max(0, Math.min(items.length - 1, index + step))];

interface Props {
  /** Says what the arrows choose. */
  label: string;
  /** Names the choice, for a screen reader. */
  current: string | undefined;
  className: string;
  ref?: Ref<HTMLDivElement>;
  onStep: (across: number, down: number) => void;
  children: ReactNode;
}

/** Makes a chart one tab stop, in which the arrows choose what a click would. */
export function ChartCursor({ label, current, className, ref, onStep, children }: Props): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    onStep(...step);
  }
  return (
    <div
      ref={ref}
      className={`chart-cursor ${className}`}
      role="application"
      aria-label={label}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {children}
      <span className="visually-hidden" aria-live="polite">
        {current}
      </span>
    </div>
  );
}
