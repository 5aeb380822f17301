import { useState, type ReactNode } from 'react';
import type { ColumnUse, PreviewLayout, Reading } from '../../../contract/importing';
import { Select } from '../../components/fields';

const USES: [ColumnUse, string][] = [
  ['title', 'Title'],
  ['text', 'Text or abstract'],
  ['date', 'Date'],
  ['year', 'Year'],
  ['id', 'Identifier'],
  ['keywords', 'Keywords'],
  ['subjects', 'Subjects'],
  ['language', 'Language'],
  ['field', 'Field to filter on'],
  ['skip', 'Leave out'],
];

interface Props {
  layout: PreviewLayout;
  choices: NonNullable<Reading['columns']>;
  onChoices: (choices: Props['choices']) => void;
}

const isPart = (use: ColumnUse): boolean => use !== 'field' && use !== 'skip';
const rank = ({ use, examples }: PreviewLayout['columns'][number]): number =>
  USES.findIndex(([other]) => other === use) + (examples.length === 0 ? USES.length : 0);

/** What each column becomes, and the first documents that result. */
export function ColumnMapping({ layout: { columns, documents }, choices, onChoices }: Props): ReactNode {
  // Recognised columns come first, but a row must not jump away while it is being changed.
  const [order] = useState(() => columns.toSorted((a, b) => rank(a) - rank(b)).map(({ name }) => name));
  const chosen = new Map(choices);

  function choose(name: string, use: ColumnUse): void {
    const next = new Map(chosen).set(name, use);
    for (const other of columns)
      if (isPart(use) && other.name !== name && (chosen.get(other.name) ?? other.use) === use)
        next.set(other.name, 'field');
    onChoices([...next]);
  }

  return (
    <>
      <div className="plain-table column-mapping">
        <table aria-label="Columns">
          <thead>
            <tr>
              <th>Column</th>
              <th>Becomes</th>
              <th>First values</th>
            </tr>
          </thead>
          <tbody>
            {columns
              .toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
              .map(({ name, use: found, examples }) => {
                const use = chosen.get(name) ?? found;
                return (
                  <tr key={name} className={isPart(use) ? 'is-part' : `is-${use}`}>
                    <th scope="row" title={name}>
                      {name}
                    </th>
                    <td>
                      <Select
                        hideLabel
                        label={`${name} becomes`}
                        value={use}
                        options={USES}
                        onChange={(next) => choose(name, next)}
                      />
                    </td>
                    <td title={examples.join('\n')}>{examples.join('  ·  ')}</td>
                  </tr>
                );
              })}
          </tbody>
        </table>
      </div>
      {documents.length > 0 && (
        <div className="first-documents">
          <h3>The first documents</h3>
          <ul aria-label="The first documents">
            {documents.map(({ title, opening, date }, index) => (
              <li key={index} className="row">
                <span className="grow clip">
                  <strong>{title}</strong> <span className="muted">{opening}</span>
                </span>
                <span className="muted tabular nowrap">{date ?? 'no date'}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
