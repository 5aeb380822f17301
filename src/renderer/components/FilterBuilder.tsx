import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Condition, FieldSummary } from '../../contract/documents';
import { WORD_COUNT } from '../../contract/narrowing';
import { useCall } from '../bridge/queries';
import { IconButton } from './Button';
import { Select } from './fields';
import { FilterValues } from './FilterValues';
import { counted } from './format';

interface Props {
  corpus: string;
  where: Condition[];
  onChange: (where: Condition[]) => void;
}

const describeField = ({ name, distinct, values }: FieldSummary): string =>
  values.length === 0 ? name : `${name} (${counted(distinct, 'value')})`;

/** One card a field. Give it the corpus as its key. */
export function FilterBuilder({ corpus, where, onChange }: Props): ReactNode {
  const { data, error } = useCall('corpora.fields', { corpus });
  // A card with no value yet is shown, but is no condition.
  const [opened, setOpened] = useState(() => where.map(({ field }) => field));
  if (error) return <p role="alert">{error.message}</p>;
  if (!data) return <p className="muted">Reading the fields…</p>;

  const own = data.filter(({ name }) => name.toLowerCase() !== WORD_COUNT);
  const fields = [...own, { name: WORD_COUNT, distinct: 0, values: [] }];
  const shown = [...new Set([...opened, ...where.map(({ field }) => field)])];
  const unused = fields.filter(({ name }) => !shown.includes(name));
  const valueOf = (name: string): string => where.find(({ field }) => field === name)?.value ?? '';
  const setValue = (name: string, value: string): void =>
    onChange(
      shown
        .map((field) => ({ field, value: field === name ? value : valueOf(field) }))
        .filter((condition) => condition.value !== ''),
    );
  const remove = (name: string): void => {
    setOpened(shown.filter((other) => other !== name));
    setValue(name, '');
  };

  return (
    <div className="stack">
      {shown.map((name) => {
        const field = fields.find((other) => other.name === name);
        return (
          <div key={name} className="filter-card" role="group" aria-label={name}>
            <div className="row">
              <strong className="grow clip">{name}</strong>
              <IconButton icon={X} label={`Remove the filter on ${name}`} onPress={() => remove(name)} />
            </div>
            {field ? (
              <FilterValues field={field} value={valueOf(name)} onChange={(value) => setValue(name, value)} />
            ) : (
              <p className="muted">This corpus has no such field. Remove this filter.</p>
            )}
          </div>
        );
      })}
      {unused.length > 0 && (
        <Select
          label="Add a filter"
          hideLabel
          value=""
          options={[
            ['', shown.length === 0 ? 'Filter by a field…' : 'And by another field…'],
            ...unused.map((field) => [field.name, describeField(field)] as const),
          ]}
          onChange={(name) => name && setOpened([...shown, name])}
        />
      )}
    </div>
  );
}
