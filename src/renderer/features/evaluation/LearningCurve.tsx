import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { MOST_CHARTED, type ContenderResult } from '../../../contract/evaluation';
import { estimateCells, estimateColumns, formatScore } from '../../../contract/evaluation-tables';
import { formatCount } from '../../components/format';
import { EmptyState } from '../../components/States';
import { CurvePanel, type Curve } from './CurvePanel';
import { seriesColour, shortName } from './wording';

export function LearningCurve({ contenders, k }: { contenders: ContenderResult[]; k: number }): ReactNode {
  const best = contenders.find(({ learning }) => learning.length > 0);
  if (!best)
    return (
      <EmptyState icon={ChartLine} title="This evaluation has no learning curve">
        To see whether indexing more documents would help, start a new evaluation of a method that learns, and
        tick “Draw a learning curve”. It needs about 20 indexed documents or more.
      </EmptyState>
    );
  const [half, whole] = best.learning.slice(-2);
  const curves = contenders.flatMap(({ tested, learning, measures }, place): Curve[] => {
    const look = { label: shortName(contenders[place]), colour: seriesColour(place) };
    if (place >= MOST_CHARTED && tested !== 'cross-validated') return [];
    if (tested === 'untrained')
      return [
        { ...look, isGuide: true, points: [0, whole.documents].map((x) => ({ x, y: measures.f1.value })) },
      ];
    const points = learning.map(({ documents, f1 }): Curve['points'][number] => ({
      x: documents,
      y: f1.value,
      interval: [f1.low, f1.high],
    }));
    return points.length > 0 ? [{ ...look, points }] : [];
  });
  return (
    <>
      <p className="verdict">
        <strong>{best.name}</strong> has an F1 of {formatScore(half.f1.value)} after learning from{' '}
        {formatCount(half.documents)} documents, and {formatScore(whole.f1.value)} after{' '}
        {formatCount(whole.documents)}.
      </p>
      <CurvePanel
        title="Would more indexed documents help?"
        curves={curves}
        x={{ label: 'Documents learned from' }}
        y={{ label: `F1 of the first ${k}` }}
        table={() => ({
          columns: ['name', 'documents', ...estimateColumns('f1')],
          rows: contenders.flatMap(({ name, learning }) =>
            learning.map(({ documents, f1 }) => [name, documents, ...estimateCells(f1)]),
          ),
        })}
      >
        If a curve is still rising at its end, they would. Bars are 95% intervals, and a dashed line is a
        method that needs no training.
      </CurvePanel>
    </>
  );
}
