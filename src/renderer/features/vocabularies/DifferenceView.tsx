import { useState, type ReactNode } from 'react';
import type { Difference, DifferenceLine } from '../../../contract/vocabulary';
import { Button } from '../../components/Button';
import { counted, formatCount } from '../../components/format';
import { ImpactView } from './usage/ImpactView';

const AT_A_TIME = 50;
const CHANGES = ['added', 'changed', 'removed'] as const;
type Change = (typeof CHANGES)[number];

export const isEmptyDifference = ({ triples }: Difference): boolean => triples.added + triples.removed === 0;

/** What a change does to indexed documents, and then resource by resource. */
export function DifferenceView({ difference }: { difference: Difference }): ReactNode {
  const { documents } = difference;
  return (
    <>
      {documents && <ImpactView impact={documents} />}
      {!(documents && isEmptyDifference(difference)) && <ResourceChanges difference={difference} />}
    </>
  );
}

function ResourceChanges({ difference }: { difference: Difference }): ReactNode {
  const { resources, triples } = difference;
  const [only, setOnly] = useState<Change | null>(null);
  const [shown, setShown] = useState(AT_A_TIME);
  const kinds = CHANGES.filter((change) => resources[change] > 0);
  const rows = difference.rows.filter(({ change }) => change === (only ?? change));
  const total = (only ? [only] : kinds).reduce((sum, change) => sum + resources[change], 0);

  if (isEmptyDifference(difference)) return <p className="muted">Nothing in the vocabulary changes.</p>;
  if (difference.rows.length === 0) {
    return (
      <p className="muted">
        The vocabulary says the same in another way: {counted(triples.added, 'statement')} added and{' '}
        {formatCount(triples.removed)} removed.
      </p>
    );
  }
  return (
    <div className="difference">
      {difference.rows.length > 3 && (
        <div className="row" role="group" aria-label="Kinds of change">
          {kinds.map((change) => (
            <Button
              key={change}
              aria-pressed={only === change}
              onPress={() => setOnly(only === change ? null : change)}
            >
              {formatCount(resources[change])} {change}
            </Button>
          ))}
        </div>
      )}
      <div className="difference-rows" role="region" aria-label="Changes" tabIndex={0}>
        {rows.slice(0, shown).map(({ uri, label, change, lines }) => (
          <section key={uri}>
            <h3 title={uri}>
              {label}{' '}
              {change !== 'changed' && (
                <span className={`badge ${change}`}>{change === 'added' ? 'New' : 'Removed'}</span>
              )}
            </h3>
            <DifferenceLines lines={lines} />
          </section>
        ))}
        {shown < rows.length ? (
          <Button onPress={() => setShown(shown + 4 * AT_A_TIME)}>Show more</Button>
        ) : (
          total > rows.length && (
            <p className="muted">And {formatCount(total - rows.length)} more, which are not listed.</p>
          )
        )}
      </div>
    </div>
  );
}

export function DifferenceLines({ lines }: { lines: DifferenceLine[] }): ReactNode {
  return (
    <ul className="difference-lines">
      {lines.map(({ sign, field, value, language }, i) => (
        <li key={i} className={sign === '+' ? 'added' : 'removed'}>
          <span role="img" aria-label={sign === '+' ? 'Added' : 'Removed'}>
            {sign === '+' ? '+' : '−'}
          </span>
          <span className="muted clip" title={field}>
            {field}
          </span>
          <span>
            <bdi>{value}</bdi> {language && <small>{language}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}
