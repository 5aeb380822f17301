import type { ReactNode } from 'react';

/** A figure with a bar. `value` is the bar's length, from 0 to 1. */
export function Share({ value, text }: { value: number; text: string }): ReactNode {
  return (
    <span className="phrase-share">
      <span aria-hidden>
        <span style={{ width: `${100 * value}%` }} />
      </span>
      {text}
    </span>
  );
}
