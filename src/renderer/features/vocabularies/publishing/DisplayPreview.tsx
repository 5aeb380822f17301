import type { ReactNode } from 'react';
import type { DisplayLine } from '../../../../contract/publishing';
import type { WorkbenchInput } from '../../../../contract/workbench';
import { messageOf } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';

export function DisplayPreview({ input }: { input: WorkbenchInput<'display.preview'> }): ReactNode {
  const { data, error } = useCall('display.preview', input, { keepPrevious: true });
  return (
    <figure className="display-preview">
      <div role="region" aria-label="Preview" tabIndex={0}>
        {error && <p className="warning-text">{messageOf(error)}</p>}
        {data?.lines.length === 0 && <p className="muted">There are no terms to show yet.</p>}
        {data?.lines.map((line, i) => (
          <Line key={i} line={line} isContinued={line.indicator === data.lines[i - 1]?.indicator} />
        ))}
      </div>
      <figcaption>
        <small>
          {data?.isPartial ? 'A specimen, made from part of the vocabulary.' : 'How the display begins.'}
        </small>
      </figcaption>
    </figure>
  );
}

function Line({ line, isContinued }: { line: DisplayLine; isContinued: boolean }): ReactNode {
  const { kind, depth, text, indicator, notation, remark, keyword } = line;
  return (
    <p
      data-kind={kind}
      data-starts={depth === 0 || undefined}
      style={{ paddingInlineStart: `${Math.min(depth, 12)}em` }}
    >
      {indicator && <small className="indicator">{isContinued ? '' : indicator}</small>}
      <span>
        <bdi>
          {keyword ? (
            <>
              {text.slice(0, keyword[0])}
              <strong>{text.slice(...keyword)}</strong>
              {text.slice(keyword[1])}
            </>
          ) : (
            text
          )}
        </bdi>
        {notation && <small> {notation}</small>}
        {remark && <small> ({remark})</small>}
      </span>
    </p>
  );
}
