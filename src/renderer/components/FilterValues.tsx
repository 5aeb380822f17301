import { useState, type ReactNode } from 'react';
import type { FieldSummary } from '../../contract/documents';
import { WORD_COUNT } from '../../contract/narrowing';
import { endsOf } from '../../contract/trends';
import { Button } from './Button';
import { joinValues, splitValues } from './conditions';
import { Choice, Select } from './fields';
import { formatCount } from './format';

interface Props {
  field: FieldSummary;
  value: string;
  onChange: (value: string) => void;
}

const SEARCH_FROM = 8;
const HINTS: Record<string, string> = {
  date: 'A date, or a range such as 2015-2019 or 2021-03 to 2022-06.',
  [WORD_COUNT]: 'A range such as 100..500, or 1000.. for that many or more.',
};

export function FilterValues(props: Props): ReactNode {
  if (props.field.values.length === 0) return <TypedValue {...props} />;
  const isRange = props.field.name === 'year' && !props.value.includes(',');
  return isRange ? <YearRange {...props} /> : <ValueList {...props} />;
}

/** A range of dates may be typed as it is shown, or as Trends takes it: 2015–2019, 2015-2019 or 2015 to 2019. */
function asDateFilter(typed: string): string {
  const ends = endsOf(typed);
  return ends && ends[0] !== ends[1] ? ends.join('..') : typed;
}

function TypedValue({ field, value, onChange }: Props): ReactNode {
  const [text, setText] = useState(value);
  const [applied, setApplied] = useState(value);
  if (value !== applied) {
    setApplied(value);
    setText(value);
  }
  const wanted = field.name === 'date' ? asDateFilter(text.trim()) : text.trim();
  const apply = (): void => void (wanted !== value && onChange(wanted));
  return (
    <label className="field">
      <input
        type="text"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onBlur={apply}
        onKeyDown={(event) => event.key === 'Enter' && apply()}
      />
      <small>{HINTS[field.name] ?? 'One value, or several with commas.'} Press Enter to apply.</small>
    </label>
  );
}

function YearRange({ field, value, onChange }: Props): ReactNode {
  const years = field.values.map((year) => year.value);
  const [from = years[0], to = value ? from : years[years.length - 1]] = value ? value.split('..') : [];
  const options = field.values.map(
    (year) => [year.value, `${year.value} (${formatCount(year.documents)})`] as const,
  );
  const set = (first: string, last: string): void => onChange(first === last ? first : `${first}..${last}`);
  return (
    <div className="columns">
      <Select
        label="From"
        value={from}
        options={options}
        onChange={(year) => set(year, +year > +to ? year : to)}
      />
      <Select
        label="To"
        value={to}
        options={options}
        onChange={(year) => set(+year < +from ? year : from, year)}
      />
    </div>
  );
}

function ValueList({ field, value, onChange }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const known = field.values.map((entry) => entry.value);
  const chosen = splitValues(value, known);
  const typed = search.trim();
  const entries = [
    ...chosen.filter((text) => !known.includes(text)).map((text) => ({ value: text, documents: null })),
    ...field.values.filter((entry) => entry.value.toLowerCase().includes(typed.toLowerCase())),
  ];
  const toggle = (text: string, on: boolean): void =>
    onChange(joinValues([...chosen.filter((other) => other !== text), ...(on ? [text] : [])]));
  const isPartial = field.distinct > known.length;

  return (
    <>
      {known.length > SEARCH_FROM && (
        <input
          type="search"
          aria-label={`Find a value of ${field.name}`}
          placeholder={isPartial ? 'Find or type a value' : 'Find a value'}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <div className="filter-values">
        {entries.map((entry) => (
          <Choice
            key={entry.value}
            checked={chosen.includes(entry.value)}
            onChange={(on) => toggle(entry.value, on)}
          >
            <span className="grow clip">{entry.value}</span>{' '}
            {entry.documents !== null && <span className="muted number">{formatCount(entry.documents)}</span>}
          </Choice>
        ))}
        {entries.length === 0 && <p className="muted">No listed value contains “{typed}”.</p>}
      </div>
      {isPartial && typed !== '' && !known.includes(typed) && (
        <Button onPress={() => toggle(typed, true)}>Use “{typed}”</Button>
      )}
      {isPartial && (
        <small>
          The commonest {known.length} of {formatCount(field.distinct)} values. Type any other.
        </small>
      )}
    </>
  );
}
