import { ChevronRight, GitFork } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { formatCount } from '../../../../components/format';
import { KindIcon, StatusBadge } from '../marks';
import type { Layout, Row } from './sources';

/** A deep branch stops moving right before its names are pushed out of view. */
export const indentAt = (depth: number): string => `min(${4 + 16 * depth}px, 55%)`;

interface Props {
  row: Row;
  layout: Layout;
  /** What the tree is ordered by comes first in a row, so that the eye can run down it. */
  isByNotation: boolean;
}

export const RowContent = memo(function RowContent({ row, layout, isByNotation }: Props): ReactNode {
  const { label, entry, context, notation, status, children, parents = 0 } = row;
  const name = (
    <bdi className={`name clip ${status}`} title={label}>
      {label}
    </bdi>
  );
  if (entry && layout === 'alphabetical') {
    return (
      <>
        <bdi className="reference clip" title={entry.text}>
          {entry.text}
        </bdi>{' '}
        <small>USE</small> {name}
      </>
    );
  }
  const code = layout === 'tree' && notation && notation !== label && (
    <span className="notation clip"> {notation} </span>
  );
  return (
    <>
      {layout === 'tree' && (
        <span className="twisty">{Boolean(children) && <ChevronRight aria-hidden />}</span>
      )}
      <KindIcon kind={row.kind} />
      {isByNotation && code}
      {entry && (
        <>
          <bdi className="reference clip" title={entry.text}>
            {entry.text}
          </bdi>{' '}
          <small className="nowrap">{entry.language} → </small>
        </>
      )}
      {name}
      {!isByNotation && code}
      {parents > 1 && (
        <span
          className="parents"
          role="img"
          aria-label={`under ${parents} concepts`}
          title={`Under ${parents} concepts`}
        >
          <GitFork aria-hidden />
        </span>
      )}{' '}
      <StatusBadge status={status} />
      <small className="aside clip" aria-hidden={!context}>
        {context ? <bdi>in {context}</bdi> : children ? formatCount(children) : layout !== 'tree' && notation}
      </small>
    </>
  );
});
