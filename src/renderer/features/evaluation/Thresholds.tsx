import type { ReactNode } from 'react';
import type { SubjectContender } from '../../../contract/evaluation';
import { formatScore, MEASURE_NAMES } from '../../../contract/evaluation-tables';
import { counted } from '../../components/format';
import { CurvePanel } from './CurvePanel';
import { percent, seriesColour } from './wording';

/** The share that must be right before accepting suggestions unseen is worth mentioning. */
const TRUSTED = 0.8;
/** Fewer for each document are too few to judge by, or to save any work. */
const FEWEST_KEPT = 0.1;
const WELL_CALIBRATED = 0.05;

export function Thresholds({ contender, k }: { contender: SubjectContender; k: number }): ReactNode {
  const { thresholds, bestThreshold, calibration } = contender;
  const best = thresholds.find(({ threshold }) => threshold === bestThreshold) ?? thresholds[0];
  const safe = thresholds.find(
    ({ precision, perDocument }) => precision >= TRUSTED && perDocument >= FEWEST_KEPT,
  );
  return (
    <>
      <p className="verdict">
        <strong>The best balance is at a score of {best.threshold.toFixed(2)} or more.</strong> That keeps{' '}
        {best.perDocument.toFixed(1)} suggestions for each document, and {percent(best.precision)} of them are
        right.{' '}
        {safe
          ? `From ${safe.threshold.toFixed(2)} up, ${percent(safe.precision)} are right, and ${safe.perDocument.toFixed(1)} are kept for each document.`
          : `No threshold keeps a useful number with ${percent(TRUSTED)} right, so review them rather than accept them in bulk.`}
      </p>
      <div className="evaluation-pair">
        <CurvePanel
          title="Where to set a threshold"
          x={{ label: 'Lowest score kept', max: 1 }}
          marks={[{ at: bestThreshold, label: 'best F1' }]}
          y={{ label: 'Result', max: 1 }}
          curves={(['precision', 'recall', 'f1'] as const).map((name, i) => ({
            label: MEASURE_NAMES[name],
            colour: seriesColour(i),
            points: thresholds.map((point) => ({ x: point.threshold, y: point[name] })),
          }))}
          table={() => ({
            columns: ['threshold', 'precision', 'recall', 'f1', 'per_document'],
            rows: thresholds.map(({ threshold, precision, recall, f1, perDocument }) => [
              threshold,
              precision,
              recall,
              f1,
              perDocument,
            ]),
          })}
        >
          A higher threshold keeps fewer suggestions: more of them should be right (precision), and more right
          answers are missed (recall).
        </CurvePanel>
        <CurvePanel
          title="Do the scores mean what they say?"
          x={{ label: 'Score', max: 1 }}
          y={{ label: 'Share that is right', max: 1 }}
          curves={[
            {
              label: contender.name,
              colour: seriesColour(0),
              points: calibration.bins.map(({ meanScore, shareRight }) => ({ x: meanScore, y: shareRight })),
            },
            {
              label: 'Ideal',
              colour: 'var(--neutral-mark)',
              isGuide: true,
              points: [0, 1].map((x) => ({ x, y: x })),
            },
          ]}
          table={() => ({
            columns: ['from', 'to', 'suggestions', 'mean_score', 'share_right'],
            rows: calibration.bins.map(({ from, to, count, meanScore, shareRight }) => [
              from,
              to,
              count,
              meanScore,
              shareRight,
            ]),
          })}
        >
          {calibration.error < WELL_CALIBRATED ? 'Yes' : 'Not closely'}: over the first{' '}
          {counted(k, 'suggestion')}, scores are out by {formatScore(calibration.error)} on average (the
          calibration error). Ideally, eight in ten are right at a score of 0.8.
        </CurvePanel>
      </div>
    </>
  );
}
