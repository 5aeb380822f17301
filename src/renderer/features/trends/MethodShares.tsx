import { useQueries } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { MethodId } from '../../../contract/selection';
import { periodName } from '../../../contract/trend-views';
import { COMPARED_KEYWORDS, type Trends } from '../../../contract/trends';
import { callQuery, useCall } from '../../bridge/queries';
import { Choice } from '../../components/fields';
import { formatCount } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { cautionFor } from './period-columns';

const percent = new Intl.NumberFormat('en-GB', { style: 'percent', minimumFractionDigits: 1 });

/** How far each method's keywords belong to their period, as in the paper's table 4. Unticking a method cancels it. */
export function MethodShares({ trends: { settings, periods } }: { trends: Trends }): ReactNode {
  const { data: methods = [] } = useCall('selection.methods', {});
  const [ticked, setTicked] = useState<MethodId[]>([settings.selection.method, 'mm', 'rf', 'lo']);
  const shown = methods.filter(({ id }) => ticked.includes(id));
  const queries = useQueries({
    queries: shown.map(({ id }) =>
      callQuery('trends.shares', {
        ...settings,
        selection: { ...settings.selection, method: id, k: COMPARED_KEYWORDS },
      }),
    ),
  });
  const rows = periods
    .map((period, p) => ({ period, shares: queries.map(({ data }) => data?.[p] ?? null) }))
    .filter(({ period }) => period.documents > 0);
  const failed = queries.find(({ error }) => error);

  return (
    <>
      <div className="method-choices" role="group" aria-label="Methods to compare">
        {methods.map(({ id, name }) => (
          <Choice
            key={id}
            checked={ticked.includes(id)}
            onChange={(on) => setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id))}
          >
            {name}
          </Choice>
        ))}
        {failed && (
          <p role="alert" className="warning-text">
            {failed.error?.message}
          </p>
        )}
      </div>
      <div className="view-bar">
        <span className="muted grow">
          The mean share of a keyword’s rates that falls in its period, over each method’s top{' '}
          {COMPARED_KEYWORDS}. Higher is better. Terms used evenly would give{' '}
          {percent.format(1 / rows.length)}.
        </span>
        <ExportMenu
          label="Export the comparison"
          name="Methods compared by period"
          isDisabled={queries.some(({ data }) => !data)}
          table={() => ({
            columns: ['period', 'documents', ...shown.map(({ id }) => id)],
            rows: rows.map(({ period, shares }) => [period.label, period.documents, ...shares]),
          })}
        />
      </div>
      <div
        className="plain-table method-shares"
        tabIndex={0}
        role="region"
        aria-label="Share in the period, by method"
      >
        <table>
          <thead>
            <tr>
              <th>Period</th>
              <th className="number">Documents</th>
              {shown.map(({ id, name, summary }) => (
                <th key={id} className="number" title={summary}>
                  {name} ({id})
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ period, shares }) => (
              <tr key={period.label}>
                <td>
                  {periodName(period.label)} <small className="warning-text">{cautionFor(period)}</small>
                </td>
                <td className="number muted">{formatCount(period.documents)}</td>
                {shares.map((share, m) => (
                  <td key={shown[m].id} className="number">
                    {share === null ? (
                      <span className="muted">{queries[m].isFetching ? 'working…' : '–'}</span>
                    ) : shares.every((other) => (other ?? 0) <= share) ? (
                      <strong>{percent.format(share)}</strong>
                    ) : (
                      percent.format(share)
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
