import type { ReactNode } from 'react';
import type { SearchResult } from '../../../contract/evaluation';
import { formatScore, scoreTable, searchVerdict } from '../../../contract/evaluation-tables';
import { EstimateBar, EstimateCell, Panel } from './Panel';
import { seriesColour } from './wording';

/** With the defaults, wherever they came. */
const MOST_SHOWN = 100;

export function SearchResults({ result }: { result: SearchResult }): ReactNode {
  const { cells, titles, settings } = result;
  const { headline, detail } = searchVerdict(result);
  const most = Math.max(...cells.map(({ f1 }) => f1.high));
  return (
    <>
      <p className="verdict">
        <strong>{headline}</strong> {detail}
      </p>
      <Panel title="Settings, best first" table={() => scoreTable(result)}>
        <div className="plain-table">
          <table>
            <thead>
              <tr>
                <th>Rank</th>
                {Object.entries(titles).map(([name, title]) => (
                  <th key={name} className="wraps">
                    {title}
                  </th>
                ))}
                <th colSpan={2}>F1 of the first {settings.k}</th>
                <th className="number">At its best number of phrases</th>
              </tr>
            </thead>
            <tbody>
              {cells.map(
                ({ options, isDefault, f1, peak }, place) =>
                  (isDefault || place < MOST_SHOWN) && (
                    <tr key={place}>
                      <td>
                        {place + 1} {isDefault && <span className="badge">defaults</span>}
                      </td>
                      {Object.keys(titles).map((name) => (
                        <td key={name}>{String(options[name])}</td>
                      ))}
                      <td className="bar-cell">
                        <EstimateBar
                          estimate={f1}
                          most={most}
                          colour={isDefault ? 'var(--neutral-mark)' : seriesColour(0)}
                        />
                      </td>
                      <EstimateCell estimate={f1} />
                      <td className="number">
                        {formatScore(peak.f1)} <small>with {peak.k}</small>
                      </td>
                    </tr>
                  ),
              )}
            </tbody>
          </table>
        </div>
        <small>
          The more settings are tried, the more the top scores owe to luck.
          {!cells[0].isDefault && ' Quote the held-out score, not these.'}
          {cells.length > MOST_SHOWN && ` The best ${MOST_SHOWN} are shown; the export has all.`}
        </small>
      </Panel>
    </>
  );
}
