import type { ReactNode } from 'react';
import { Button } from '../../../../components/Button';
import { formatCount } from '../../../../components/format';
import { actionsFor } from '../actions';
import { useDesk } from '../desk';
import type { Row } from '../list/sources';
import { called } from '../marks';
import { ResourceLink } from './LinkValues';

const MOST_NAMED = 60;

export function BulkPanel({ rows }: { rows: Row[] }): ReactNode {
  const sections = actionsFor(rows, useDesk()).filter((section) => section.length > 0);
  return (
    <div className="bulk-panel">
      <h2>{called(rows)} selected</h2>
      <div className="stack" role="group" aria-label="Edit them all">
        {sections.map((section) => (
          <div key={section[0].label} className="row">
            {section.map(({ label, run }) => (
              <Button key={label} onPress={run}>
                {label}
              </Button>
            ))}
          </div>
        ))}
      </div>
      <ul className="chips" aria-label="Selected">
        {rows.slice(0, MOST_NAMED).map((row) => (
          <li key={row.uri} className="chip">
            <ResourceLink {...row} />
          </li>
        ))}
      </ul>
      {rows.length > MOST_NAMED && <small>And {formatCount(rows.length - MOST_NAMED)} more.</small>}
    </div>
  );
}
