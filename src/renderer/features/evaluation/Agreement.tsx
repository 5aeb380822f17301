import type { ReactNode } from 'react';
import type { ConsistencyResult } from '../../../contract/evaluation';
import { scoreTable } from '../../../contract/evaluation-tables';
import { counted } from '../../components/format';
import { EstimateCell, Panel } from './Panel';
import { percent } from './wording';

export function Agreement({ result }: { result: ConsistencyResult }): ReactNode {
  const {
    indexers: [first, second],
    rolling,
    hooper,
    documents,
  } = result;
  return (
    <>
      <p className="verdict">
        <strong>They agree on {percent(rolling.value)} of their subjects</strong>, over{' '}
        {counted(documents, 'document')}. The first, {first.name}, gives {first.perDocument.toFixed(1)} to a
        document. The second, {second.name}, gives {second.perDocument.toFixed(1)}.
      </p>
      <Panel title="Consistency" table={() => scoreTable(result)}>
        <div className="plain-table">
          <table>
            <thead>
              <tr>
                <th>Measure</th>
                <th>What it is</th>
                <th className="number">Score, with its 95% interval</th>
              </tr>
            </thead>
            <tbody>
              <tr>
                <td>Rolling</td>
                <td className="wraps">The share of their subjects that the other gave too</td>
                <EstimateCell estimate={rolling} />
              </tr>
              <tr>
                <td>Hooper</td>
                <td className="wraps">
                  Of the different subjects that either gave, the share that both gave
                </td>
                <EstimateCell estimate={hooper} />
              </tr>
            </tbody>
          </table>
        </div>
        <small>
          Rolling’s measure is the same as F1, so it shows what a method can fairly be asked to reach.
          Professional indexers often score about 0.4.
        </small>
      </Panel>
    </>
  );
}
