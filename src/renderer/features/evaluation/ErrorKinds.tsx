import { useState, type ReactNode } from 'react';
import { Cell, Column, Row, Table, TableBody, TableHeader } from 'react-aria-components';
import { ERROR_KINDS, errorTable, isMissed } from '../../../contract/error-kinds';
import type { ErrorKind, ErrorShare, KeyphraseContender } from '../../../contract/evaluation';
import { Button } from '../../components/Button';
import { counted, formatCount } from '../../components/format';
import { ReaderDialog } from '../../components/ReaderDialog';
import { EstimateBar, Panel } from './Panel';
import { percent, seriesColour } from './wording';

export function ErrorKinds({
  contenders,
  place,
}: {
  contenders: KeyphraseContender[];
  place: number;
}): ReactNode {
  const { errors, wrongCount, missedCount } = contenders[place];
  const [kind, setKind] = useState<ErrorKind>(errors[0].kind);
  const chosen = errors.find((error) => error.kind === kind) ?? errors[0];

  const tableOf = (heading: string, rows: ErrorShare[]): ReactNode => (
    <div className="plain-table">
      <Table
        aria-label={heading}
        selectionMode="single"
        selectionBehavior="replace"
        disallowEmptySelection
        selectedKeys={rows.includes(chosen) ? [kind] : []}
        onSelectionChange={([key]) => setKind(key as ErrorKind)}
      >
        <TableHeader>
          <Column isRowHeader>{heading}</Column>
          <Column className="number">Count</Column>
          <Column>
            <span className="visually-hidden">Bar</span>
          </Column>
          <Column className="number">Share</Column>
        </TableHeader>
        <TableBody>
          {rows.map(({ kind: id, count, share }) => (
            <Row key={id} id={id} textValue={ERROR_KINDS[id].name}>
              <Cell className="wraps">
                {ERROR_KINDS[id].name} <small>{ERROR_KINDS[id].technicalName}</small>
              </Cell>
              <Cell className="number">{formatCount(count)}</Cell>
              <Cell>
                <EstimateBar estimate={share} most={1} colour={seriesColour(place)} />
              </Cell>
              <Cell className="number">
                {percent(share.value)}{' '}
                <small>
                  {percent(share.low)} to {percent(share.high)}
                </small>
              </Cell>
            </Row>
          ))}
        </TableBody>
      </Table>
    </div>
  );

  return (
    <div className="evaluation-pair error-kinds">
      <Panel title="Kinds of error" table={() => errorTable(contenders)}>
        {tableOf(
          counted(wrongCount, 'wrong phrase'),
          errors.filter((error) => !isMissed(error.kind)),
        )}
        {tableOf(
          counted(missedCount, 'missed keyword'),
          errors.filter((error) => isMissed(error.kind)),
        )}
        <small>
          Errors are sorted by rule, not by reading, and each share has its 95% interval. One can be of two
          kinds, so the shares may add up to more than 100%.
        </small>
      </Panel>
      <Examples key={`${place} ${kind}`} error={chosen} />
    </div>
  );
}

function Examples({ error: { kind, examples } }: { error: ErrorShare }): ReactNode {
  const [reading, setReading] = useState<ErrorShare['examples'][number] | null>(null);
  const description = ERROR_KINDS[kind];
  return (
    <Panel
      title={`Examples: ${description.name}`}
      table={() => ({
        columns: ['id', 'title', 'kind', 'phrase', 'related'],
        rows: examples.map(({ id, title, phrase, related }) => [id, title, kind, phrase, related]),
      })}
    >
      <p className="muted">
        {description.rule} {examples.length === 0 && 'There is none in these documents.'}
      </p>
      <ul className="compared-documents error-examples">
        {examples.map((example) => (
          <li key={example.number}>
            <p>
              <strong>{example.phrase}</strong>
              {example.related !== null && (
                <>
                  {' '}
                  <span className="muted">{description.related}</span> {example.related}
                </>
              )}
            </p>
            <Button variant="link" onPress={() => setReading(example)}>
              <span className="clip">{example.title || example.id}</span>
            </Button>
          </li>
        ))}
      </ul>
      {reading && (
        <ReaderDialog title={reading.id} number={reading.number} onClose={() => setReading(null)} />
      )}
    </Panel>
  );
}
