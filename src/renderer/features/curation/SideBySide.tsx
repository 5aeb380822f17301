import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DocumentContent } from '../../../contract/documents';
import { callQuery } from '../../bridge/queries';
import { Choice } from '../../components/fields';
import { counted, fileName, formatCount } from '../../components/format';

/** The record to keep, and those to leave out of the merge. */
export interface Verdict {
  keep: number;
  apart: number[];
}

const MOST_SHOWN = 9;
const MOST_CHARACTERS = 500;

function factsOf(document: DocumentContent): Map<string, string> {
  const { title, date, id, origin, words, keywords, subjects, fields, text } = document;
  const file = fileName(origin.file ?? '');
  const standard = { title, date: date ?? '', id, file, words: formatCount(words), keywords, subjects };
  const facts = [...Object.entries(standard), ...Object.entries(fields), ['text', text] as const];
  const byName = Map.groupBy(facts, ([name]) => name.toLowerCase());
  return new Map(
    Array.from(byName, ([name, same]) => [name, same.flatMap(([, values]) => values).join('; ')]),
  );
}

const shorten = (text: string): string =>
  text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;

interface Props {
  numbers: number[];
  verdict: Verdict;
  onChange: (verdict: Verdict) => void;
}

/** A column for each record, with the rows in which they differ marked. */
export function SideBySide({ numbers, verdict: { keep, apart }, onChange }: Props): ReactNode {
  const shown = numbers.slice(0, MOST_SHOWN);
  const records = useQueries({ queries: shown.map((number) => callQuery('documents.read', { number })) }).map(
    ({ data }) => (data ? factsOf(data) : new Map<string, string>()),
  );
  const names = new Set(records.flatMap((facts) => [...facts.keys()]));
  // The text is long, so it goes after every record's fields.
  if (names.delete('text')) names.add('text');
  const rows = Array.from(names, (name) => ({ name, cells: records.map((facts) => facts.get(name) ?? '') }));
  const without = (number: number): number[] => apart.filter((other) => other !== number);

  return (
    <div className="side-by-side" role="region" aria-label="The group’s records" tabIndex={0}>
      <table style={{ minWidth: `${80 + shown.length * 150}px` }}>
        <thead>
          <tr>
            <td />
            {shown.map((number, index) => (
              <th key={number} scope="col" className={number === keep ? 'kept' : undefined}>
                <Choice
                  group="keep"
                  checked={number === keep}
                  onChange={() => onChange({ keep: number, apart: without(number) })}
                >
                  Keep record {index + 1}
                </Choice>
                {numbers.length > 2 && (
                  <Choice
                    checked={apart.includes(number)}
                    disabled={number === keep}
                    onChange={(isApart) =>
                      onChange({ keep, apart: isApart ? [...apart, number] : without(number) })
                    }
                  >
                    Leave it out
                  </Choice>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(({ cells }) => cells.some(Boolean))
            .map(({ name, cells }) => (
              <tr key={name}>
                <th scope="row">
                  {name}
                  {new Set(cells).size > 1 && (
                    <span className="differs" role="img" aria-label="differs" title="The records differ here">
                      {' '}
                      ≠
                    </span>
                  )}
                </th>
                {cells.map((cell, index) => (
                  <td key={shown[index]} className={shown[index] === keep ? 'kept' : undefined}>
                    {shorten(cell)}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
      {numbers.length > shown.length && (
        <p className="muted">The group has {counted(numbers.length - shown.length, 'more record')}.</p>
      )}
    </div>
  );
}
