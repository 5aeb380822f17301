import type { ReactNode } from 'react';
import type { Impact, ImpactRow } from '../../../../contract/vocabulary';
import { counted, formatCount } from '../../../components/format';
import './usage.css';

function sentenceOf({ from, to, fate, documents }: ImpactRow): string {
  const s = documents === 1 ? 's' : '';
  const sentences = {
    carried: `go${s && 'es'} from “${from}” to “${to}”`,
    kept: `stay${s} with “${from}”`,
    stranded: `stay${s} with the deprecated “${to}”, in need of a new subject`,
    lost: `lose${s} the subject “${from}”`,
  };
  return `${formatCount(documents)} ${sentences[fate]}.`;
}

/** Where a change sends indexed documents. */
export function ImpactView({ impact: { affected, rows, total } }: { impact: Impact }): ReactNode {
  return (
    <div className="impact" role="region" aria-label="Effect on documents" tabIndex={0}>
      <strong>
        {affected === 0 ? 'No indexed document' : counted(affected, 'indexed document')}{' '}
        {affected > 1 ? 'are' : 'is'} affected.
      </strong>
      {rows.map((row, i) => (
        <span key={i} className={row.fate === 'lost' || row.fate === 'stranded' ? 'warning-text' : undefined}>
          {sentenceOf(row)}
        </span>
      ))}
      {total > rows.length && ' The rest are not listed.'}
    </div>
  );
}
