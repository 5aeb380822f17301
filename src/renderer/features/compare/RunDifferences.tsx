import type { ReactNode } from 'react';
import type { RunComparison } from '../../../contract/comparing';
import type { RunSummary } from '../../../contract/selection';
import { formatCount } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';

const ROLES = [
  ['target', 'Target documents'],
  ['context', 'Context documents'],
] as const;

/** Why two lists may differ: their settings and their documents. */
export function RunDifferences({
  comparison: { settings, documents },
  runs,
}: {
  comparison: RunComparison;
  runs: RunSummary[];
}): ReactNode {
  const columns = ['What differs', ...runs.map(({ name }) => name)];
  const rows = settings.map(({ name, values }) => [name, ...values]);
  for (const [role, name] of ROLES) {
    const { shared, only } = documents[role];
    const describe = (own: number): string =>
      own + shared === 0
        ? 'none'
        : `${formatCount(own + shared)} (${own === 0 ? 'all' : shared === 0 ? 'none' : formatCount(shared)} in both)`;
    if (only.some((own) => own > 0)) rows.push([name, ...only.map(describe)]);
  }
  if (rows.length === 0)
    return <p className="differences muted">These runs have the same settings and the same documents.</p>;
  return (
    <div className="differences">
      <div className="plain-table grow" role="group" aria-label="What differs" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((text, i) => (
                <th key={i} title={text}>
                  {text}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells) => (
              <tr key={cells[0]}>
                {cells.map((text, i) => (
                  <td key={i}>{text || '–'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ExportMenu
        label="Export the differences"
        name="Differences between runs"
        table={() => ({ columns, rows })}
      />
    </div>
  );
}
