import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ResourceDetail } from '../../../../../contract/vocabulary';
import { Button } from '../../../../components/Button';
import { counted } from '../../../../components/format';
import { Refusal, useFold, useRefusal } from './Field';
import { useSave } from './useSave';

export function OtherStatements({ resource: { uri, other } }: { resource: ResourceDetail }): ReactNode {
  const save = useSave();
  const [refusal, attempt] = useRefusal();
  const [count, more] = useFold(other.rows.length, 30, other.total);
  if (other.total === 0) return null;
  return (
    <details className="other-statements">
      <summary>{counted(other.total, 'other statement')}</summary>
      <small>These have no field of their own. They are kept, and exported as they came.</small>
      <ul>
        {other.rows.slice(0, count).map(({ predicate, property, term, text, language }) => (
          <li key={`${predicate} ${term}`}>
            <span className="muted clip" title={predicate}>
              {property}
            </span>
            <span>
              <bdi>{text}</bdi> <small>{language}</small>
            </span>
            <Button
              variant="quiet"
              className="icon-only"
              icon={X}
              aria-label={`Remove ${property} ${text.slice(0, 60)}`}
              onPress={() =>
                void attempt(save([{ type: 'remove-statement', resource: uri, predicate, term }]))
              }
            />
          </li>
        ))}
      </ul>
      {more}
      <Refusal>{refusal}</Refusal>
    </details>
  );
}
