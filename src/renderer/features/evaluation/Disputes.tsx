import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Cell, Column, Row, Table, TableBody, TableHeader } from 'react-aria-components';
import type { Disagreement } from '../../../contract/evaluation';
import { formatCount } from '../../components/format';
import { EmptyState } from '../../components/States';
import { ComparedDocuments, type Disputed, type Source } from './ComparedDocuments';
import { Panel } from './Panel';

interface Props {
  source: Source;
  title: string;
  /** What an answer is, such as “Concept”. */
  noun: string;
  by: Disputed['by'];
  rows: Disagreement[];
}

const COUNTS = {
  first: ['onlyFirst', 'both'],
  second: ['onlySecond', 'both'],
  either: ['onlyFirst', 'onlySecond', 'both'],
} as const;

/** The answers that only one side gave, beside the documents of the chosen one. */
export function Disputes({ source, title, noun, by, rows }: Props): ReactNode {
  const [answer, setAnswer] = useState(rows.at(0)?.answer);
  const chosen = rows.find((row) => row.answer === answer);
  if (!chosen) return <EmptyState icon={CircleCheck} title="None in these documents" />;
  const counts = COUNTS[by];
  return (
    <div className="evaluation-pair disputes">
      <Panel
        title={title}
        table={() => ({
          columns: [noun, 'Identifier', ...counts.map((side) => source.sides[side])],
          rows: rows.map((row) => [row.label, row.answer, ...counts.map((side) => row[side])]),
        })}
      >
        <div className="plain-table">
          <Table
            aria-label={title}
            selectionMode="single"
            selectionBehavior="replace"
            disallowEmptySelection
            selectedKeys={[chosen.answer]}
            onSelectionChange={([key]) => setAnswer(String(key))}
          >
            <TableHeader>
              <Column isRowHeader>{noun}</Column>
              {counts.map((side) => (
                <Column key={side} className="number">
                  {source.sides[side]}
                </Column>
              ))}
            </TableHeader>
            <TableBody>
              {rows.map((row) => (
                <Row key={row.answer} id={row.answer}>
                  <Cell className="wraps">{row.label}</Cell>
                  {counts.map((side) => (
                    <Cell key={side} className="number">
                      {formatCount(row[side])}
                    </Cell>
                  ))}
                </Row>
              ))}
            </TableBody>
          </Table>
        </div>
        <small>The figures are numbers of documents.</small>
      </Panel>
      <ComparedDocuments
        key={chosen.answer}
        source={source}
        title={`Documents for “${chosen.label}”`}
        disputed={{ answer: chosen.answer, by }}
        marked={chosen.label}
      />
    </div>
  );
}
