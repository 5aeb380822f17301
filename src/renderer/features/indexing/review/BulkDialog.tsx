import { useState, type ReactNode } from 'react';
import { call } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { StopSlider } from '../../../components/fields';
import { counted, formatCount } from '../../../components/format';
import type { Desk } from './desk';
import { FormDialog } from './FormDialog';
import { formatScore } from './rows';

const USUAL = 0.8;

export function BulkDialog({ desk, onClose }: { desk: Desk; onClose: () => void }): ReactNode {
  const { batch } = desk;
  const { data, error } = useCall('review.confidence', { batch }, { isFleeting: true });
  const [chosen, setThreshold] = useState<number>();
  const first = data?.counts.findLast((each) => each.threshold <= USUAL && each.suggestions > 0);
  const threshold = chosen ?? first?.threshold ?? USUAL;
  const count = data?.counts.find((each) => each.threshold === threshold);

  async function accept(): Promise<void> {
    const done = await call('review.acceptAbove', { batch, threshold });
    desk.enqueue(() => desk.written(done));
  }

  return (
    <FormDialog
      title="Accept in bulk"
      action="Accept"
      isDisabled={!count?.suggestions}
      onSubmit={accept}
      onClose={onClose}
    >
      <div className="field">
        <span className="tabular">Accept suggestions scored {formatScore(threshold)} or more</span>
        <StopSlider
          label="Least score"
          stops={data?.counts.map((each) => each.threshold) ?? [threshold]}
          value={threshold}
          onChange={setThreshold}
        />
        <strong className="tabular" role="status">
          {error?.message ??
            (count
              ? `${counted(count.suggestions, 'suggestion')} in ${counted(count.documents, 'document')}`
              : 'Counting…')}
        </strong>
        <span className="tabular">
          {count?.judged
            ? `So far you have accepted ${formatCount(count.accepted)} of ${counted(count.judged, 'suggestion')} with such a score.`
            : 'You have not yet judged any with such a score.'}
        </span>
      </div>
      {data?.isCalibrated === false && (
        <p className="warning-text">
          Some of these scores only put suggestions in order, and are not chances of being right. Review a few
          documents before you trust a threshold.
        </p>
      )}
      <p className="muted">
        Your decisions, and documents that are reviewed, are left alone. One undo takes it all back.
      </p>
    </FormDialog>
  );
}
