import { useState, type ReactNode } from 'react';
import { searchOf, type Narrowing } from '../../contract/narrowing';
import { useCall } from '../bridge/queries';
import { isSameNarrowing, narrowingOf, SEARCH_HINT } from './conditions';
import { Select } from './fields';
import { FilterBuilder } from './FilterBuilder';

interface Props {
  corpus: string;
  value: Narrowing;
  onChange: (value: Narrowing) => void;
}

/** Picks documents by a saved filter, a search and conditions. Give it the corpus as its key. */
export function NarrowingEditor({ corpus, value, onChange }: Props): ReactNode {
  const { data: filters = [] } = useCall('filters.list', { corpus });
  const { where } = value;
  const search = searchOf(value);
  const [typed, setTyped] = useState({ over: search, text: search });
  const text = typed.over === search ? typed.text : search;
  if (typed.over !== search) setTyped({ over: search, text });
  // Not as it is typed, since each change starts a selection.
  const apply = (): void => void (text.trim() !== search && onChange(narrowingOf({ where, search: text })));

  return (
    <>
      {filters.length > 0 && (
        <Select
          label="Saved filter"
          value={String(filters.find((filter) => isSameNarrowing(filter, value))?.id ?? '')}
          options={[['', 'None'], ...filters.map(({ id, name }) => [String(id), name] as const)]}
          onChange={(id) => onChange(narrowingOf(filters.find((f) => String(f.id) === id) ?? { where: [] }))}
        />
      )}
      <label className="field">
        <span>Search titles and texts</span>
        <input
          type="search"
          placeholder="Type words, and press Enter"
          title={SEARCH_HINT}
          value={text}
          onChange={(event) => setTyped({ over: search, text: event.target.value })}
          onBlur={apply}
          onKeyDown={(event) => event.key === 'Enter' && apply()}
        />
      </label>
      <FilterBuilder
        corpus={corpus}
        where={where}
        onChange={(changed) => onChange(narrowingOf({ where: changed, search }))}
      />
    </>
  );
}
