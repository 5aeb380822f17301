import { useState, type ReactNode } from 'react';
import { MEASURES, MOST_CHARTED, type Measure, type Standings } from '../../../contract/evaluation';
import { MEASURE_NAMES } from '../../../contract/evaluation-tables';
import type { Table } from '../../../contract/results';
import { Select } from '../../components/fields';
import { CurvePanel, type Curve } from './CurvePanel';
import { onlyTheBest, seriesColour, shortName } from './wording';

export function Curves({
  result: { contenders, settings },
}: {
  result: Standings & { settings: { k: number } };
}): ReactNode {
  const [measure, setMeasure] = useState<Measure>('f1');
  const curvesOf = (
    pointOf: (measures: Record<Measure, number>, k: number) => Curve['points'][number],
  ): Curve[] =>
    contenders.slice(0, MOST_CHARTED).map((contender, place) => ({
      label: shortName(contender),
      colour: seriesColour(place),
      points: contender.byK.map((measures, i) => pointOf(measures, i + 1)),
    }));
  const table = (): Table => ({
    columns: ['name', 'k', ...MEASURES],
    rows: contenders.flatMap(({ name, byK }) =>
      byK.map((measures, i) => [name, i + 1, ...MEASURES.map((each) => measures[each])]),
    ),
  });
  return (
    <div className="evaluation-pair">
      <CurvePanel
        title="How many to suggest"
        controls={
          <Select
            label="Measure"
            hideLabel
            value={measure}
            options={MEASURES.map((name) => [name, MEASURE_NAMES[name]] as const)}
            onChange={setMeasure}
          />
        }
        x={{ label: 'Suggestions for each document', max: contenders[0].byK.length }}
        marks={[{ at: settings.k, label: 'scored' }]}
        y={{ label: MEASURE_NAMES[measure] }}
        curves={curvesOf((measures, k) => ({ x: k, y: measures[measure] }))}
        table={table}
      >
        More suggestions find more, but more of them are wrong.{onlyTheBest(contenders)}
      </CurvePanel>
      <CurvePanel
        title="Precision against recall"
        x={{ label: 'Recall', isFractional: true }}
        y={{ label: 'Precision' }}
        curves={curvesOf(({ recall, precision }, k) => ({ x: recall, y: precision, note: `first ${k}` }))}
        table={table}
      >
        Each dot is one more suggestion. Higher and further right is better.{onlyTheBest(contenders)}
      </CurvePanel>
    </div>
  );
}
