import { useState, type ReactNode } from 'react';
import type { Condition, DocumentSet, FieldSummary } from '../../../contract/documents';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { joinValues, withCondition } from '../../components/conditions';
import { Choice } from '../../components/fields';
import { formatCount, languageName } from '../../components/format';

const OPEN_AT_FIRST = 3;
const VALUES = { few: 6, many: 200 };

interface Props {
  set: DocumentSet;
  onChange: (where: Condition[]) => void;
}

const FIRST = ['year', 'keywords', 'subjects'];
/** Longer values are prose, such as a copyright notice. */
const LONGEST_VALUE = 80;

/** How many documents share a value other than the commonest. None do in a field such as a DOI. */
const spread = ({ values }: FieldSummary): number =>
  values.slice(1).reduce((sum, { documents }) => sum + documents - 1, 0);

const divides = ({ name, distinct, values }: FieldSummary): boolean =>
  distinct > 1 &&
  (FIRST.includes(name) ||
    values.some(({ value, documents }) => documents > 1 && value.length <= LONGEST_VALUE));

const precedence = (field: FieldSummary): number =>
  FIRST.includes(field.name) ? FIRST.indexOf(field.name) - Number.MAX_SAFE_INTEGER : -spread(field);

export function Facets(props: Props): ReactNode {
  const { data: fields = [] } = useCall('corpora.fields', { corpus: props.set.corpus });
  return fields
    .filter(divides)
    .sort((a, b) => precedence(a) - precedence(b))
    .map(({ name }, index) => (
      <Facet key={name} {...props} field={name} startsOpen={index < OPEN_AT_FIRST} />
    ));
}

function Facet({
  set,
  onChange,
  field,
  startsOpen,
}: Props & { field: string; startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const [limit, setLimit] = useState(VALUES.few);
  const { data, isPlaceholderData } = useCall('documents.facet', isOpen ? { set, field, limit } : null, {
    keepPrevious: true,
  });
  // Ticks show at once, and build on each other, while the new counts are on their way.
  const [ticked, setTicked] = useState<string[] | null>(null);
  const counted = data?.values.filter(({ isChosen }) => isChosen).map(({ value }) => value) ?? [];
  const isWaiting = ticked && joinValues(ticked) === (set.where.find((c) => c.field === field)?.value ?? '');
  const chosen = isWaiting ? ticked : counted;

  function toggle(value: string, isOn: boolean): void {
    const next = [...chosen.filter((other) => other !== value), ...(isOn ? [value] : [])].sort();
    setTicked(next);
    onChange(withCondition(set.where, field, joinValues(next)));
  }

  return (
    <details className="facet" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="section-heading clip">{field}</summary>
      {data && (
        <div role="group" aria-label={`By ${field}`} aria-busy={isPlaceholderData}>
          {data.values.map(({ value, documents }) => (
            <Choice key={value} checked={chosen.includes(value)} onChange={(isOn) => toggle(value, isOn)}>
              <span className="grow clip" title={value}>
                {field === 'language' ? languageName(value) : value}
              </span>{' '}
              <small className="number">{formatCount(documents)}</small>
            </Choice>
          ))}
          {data.distinct === 0 && <small>None in these documents</small>}
          {data.distinct > VALUES.few && (
            <Button variant="link" onPress={() => setLimit(limit === VALUES.few ? VALUES.many : VALUES.few)}>
              {limit !== VALUES.few
                ? 'Show fewer'
                : data.distinct > VALUES.many
                  ? `Show ${VALUES.many} of ${formatCount(data.distinct)}`
                  : `Show all ${data.distinct}`}
            </Button>
          )}
        </div>
      )}
    </details>
  );
}
