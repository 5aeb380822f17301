import { memo, type ReactNode } from 'react';
import { pieces, type Span } from './text-blocks';

interface Props extends Partial<Span> {
  text: string;
  marks?: (Span & { isFaint?: boolean })[];
  /** The start of the mark to single out. */
  current?: number;
}

/** A text, or a span of it, with its marks highlighted. */
export const Marked = memo(function Marked(props: Props): ReactNode {
  const { text, start = 0, end = text.length, marks = [], current } = props;
  return pieces({ start, end }, marks).map(({ start, end, mark }) =>
    mark < 0 ? (
      text.slice(start, end)
    ) : (
      <mark
        key={start}
        className={marks[mark].isFaint ? 'faint' : undefined}
        data-start={marks[mark].start}
        aria-current={marks[mark].start === current || undefined}
      >
        {text.slice(start, end)}
      </mark>
    ),
  );
});
