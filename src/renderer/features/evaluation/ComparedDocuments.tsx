import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import type { ComparedDocument } from '../../../contract/evaluation';
import type { Table } from '../../../contract/results';
import type { WorkbenchInput } from '../../../contract/workbench';
import { allRows } from '../../bridge/all-rows';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button, IconButton } from '../../components/Button';
import { formatCount } from '../../components/format';
import { ReaderDialog } from '../../components/ReaderDialog';
import { ErrorState } from '../../components/States';
import { Panel } from './Panel';

const SHOWN = 20;
const SIDES = ['both', 'onlyFirst', 'onlySecond'] as const;

export type Disputed = NonNullable<WorkbenchInput<'evaluations.documents'>['disputed']>;

/** One contender of a saved evaluation, and what to call the answers by who gave them. */
export interface Source {
  id: number;
  contender: number;
  sides: Record<(typeof SIDES)[number], string>;
}

interface Props {
  source: Source;
  title: string;
  disputed?: Disputed;
  /** The label to highlight. */
  marked?: string;
}

export function ComparedDocuments({
  source: { id, contender, sides },
  title,
  disputed,
  marked,
}: Props): ReactNode {
  const [offset, setOffset] = useState(0);
  const [reading, setReading] = useState<ComparedDocument | null>(null);
  const input = { id, contender, disputed };
  const { data, error, refetch, dataUpdatedAt } = useCall(
    'evaluations.documents',
    { ...input, offset, limit: SHOWN },
    { keepPrevious: true },
  );
  if (error) return <ErrorState title="The documents could not be read" error={error} onRetry={refetch} />;
  const { total = 0, rows = [] } = data ?? {};

  async function table(): Promise<Table> {
    const all = await allRows((page) => call('evaluations.documents', { ...input, ...page }));
    return {
      columns: ['Id', 'Title', 'F1', ...SIDES.map((side) => sides[side])],
      rows: all.map((row) => [row.id, row.title, row.f1, ...SIDES.map((side) => row[side])]),
    };
  }

  const pager = total > SHOWN && (
    <>
      <span className="muted tabular nowrap">
        {formatCount(offset + 1)}–{formatCount(Math.min(total, offset + SHOWN))} of {formatCount(total)}
      </span>
      <IconButton
        icon={ChevronLeft}
        label="Previous documents"
        isDisabled={offset === 0}
        onPress={() => setOffset(offset - SHOWN)}
      />
      <IconButton
        icon={ChevronRight}
        label="Next documents"
        isDisabled={offset + SHOWN >= total}
        onPress={() => setOffset(offset + SHOWN)}
      />
    </>
  );
  return (
    <Panel title={title} table={table} controls={pager}>
      <ul key={dataUpdatedAt} className="compared-documents">
        {rows.map((row) => (
          <li key={row.number}>
            <div className="row">
              <Button variant="link" className="shrink" onPress={() => setReading(row)}>
                <span className="clip">{row.title || row.id}</span>
              </Button>
              <span className="badge">F1 {row.f1.toFixed(2)}</span>
            </div>
            <dl>
              {SIDES.filter((side) => row[side].length > 0).map((side) => (
                <Fragment key={side}>
                  <dt>{sides[side]}</dt>
                  <dd>
                    {row[side].map((label, i) => (
                      <Fragment key={i}>
                        {i > 0 && ' · '}
                        {label === marked ? <mark>{label}</mark> : label}
                      </Fragment>
                    ))}
                  </dd>
                </Fragment>
              ))}
            </dl>
          </li>
        ))}
      </ul>
      {reading && (
        <ReaderDialog title={reading.id} number={reading.number} onClose={() => setReading(null)} />
      )}
    </Panel>
  );
}
