import { useQueries } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Keyword, MethodId, MethodSummary, Selection } from '../../../contract/selection';
import { callQuery, useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Choice } from '../../components/fields';
import { formatCount } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';
import { MethodRepresentativeness, useRepresentativeness } from './Representativeness';

interface Props {
  selection: Selection;
  chosen: string | undefined;
  onChoose: (key: string) => void;
}

interface MethodList {
  method: MethodSummary;
  selection: Selection | undefined;
}

/** The current method's list, beside the lists that others make from the same settings. */
export function Comparison({ selection, chosen, onChoose }: Props): ReactNode {
  const { settings } = selection;
  const { data: methods = [] } = useCall('selection.methods', {});
  const [ticked, setTicked] = useState<MethodId[]>(['kl-mm', 'rf', 'lo']);
  const [activeColumn, setActiveColumn] = useState(0);
  const current = methods.find(({ id }) => id === settings.method);
  const rivals = methods.filter(({ id }) => id !== settings.method && ticked.includes(id));
  const queries = useQueries({
    queries: rivals.map(({ id }) => callQuery('selection.run', { ...settings, method: id })),
  });
  const isMeasured = Boolean(useRepresentativeness(selection).data);
  if (!current) return null;

  const lists: MethodList[] = [
    { method: current, selection },
    ...rivals.map((method, index) => ({ method, selection: queries[index].data })),
  ];
  const keysOf = (some: MethodList[]): Set<string> =>
    new Set(some.flatMap((list) => list.selection?.keywords.map(({ key }) => key) ?? []));
  const currentKeys = keysOf(lists.slice(0, 1));
  const rivalKeys = keysOf(lists.slice(1));
  const failed = queries.find(({ error }) => error);

  const active = Math.min(activeColumn, lists.length - 1);
  const keywordsIn = (column: number): Keyword[] => lists[column]?.selection?.keywords ?? [];
  const count = Math.max(...lists.map((_, column) => keywordsIn(column).length));
  const selected = keywordsIn(active).findIndex(({ key }) => key === chosen);
  function select(row: number, column: number): void {
    const keyword = keywordsIn(column).at(row);
    if (!keyword) return;
    setActiveColumn(column);
    onChoose(keyword.key);
  }
  function onKey(key: string): boolean {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) select(Math.max(selected, 0), active + step);
    return step !== undefined;
  }

  const columns: Column<number>[] = [
    { id: 'rank', header: 'Rank', width: '46px', className: 'number muted', cell: (index) => index + 1 },
    ...lists.map((list, column) =>
      methodColumn(list, column === 0 ? rivalKeys : currentKeys, chosen, column === 0),
    ),
  ];

  return (
    <>
      <div className="method-choices" role="group" aria-label="Methods to compare">
        {methods.map(({ id, name }) => (
          <Choice
            key={id}
            checked={id === current.id || ticked.includes(id)}
            disabled={id === current.id}
            onChange={(on) => setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id))}
          >
            {name}
          </Choice>
        ))}
        <div className="grow" />
        <ExportMenu
          label="Export the comparison"
          name="Methods compared"
          isDisabled={queries.some(({ data }) => !data)}
          table={() => ({
            columns: ['rank', ...lists.map(({ method }) => method.id)],
            rows: Array.from({ length: count }, (_, row) => [
              row + 1,
              ...lists.map((_, column) => keywordsIn(column)[row]?.term ?? null),
            ]),
          })}
        />
        <p className="muted">
          <span className="compared shared">Highlighted</span> terms are shared with the current method.{' '}
          {settings.reference.length === 0 &&
            !settings.referenceList &&
            'Add reference terms in Settings to score each list.'}
        </p>
        {failed && (
          <p role="alert" className="warning-text">
            {failed.error?.message}{' '}
            <Button variant="link" onPress={() => void failed.refetch()}>
              Try again
            </Button>
          </p>
        )}
      </div>
      <VirtualGrid
        label="Methods side by side"
        className="comparison"
        columns={columns}
        headerHeight={56 + 15 * (Number(selection.correspondence !== null) + Number(isMeasured))}
        count={count}
        rowAt={(index) => index}
        selected={selected}
        selectedId={chosen}
        onSelect={(row, column) => select(row, column ? column - 1 : active)}
        onKey={onKey}
      />
    </>
  );
}

function methodColumn(
  list: MethodList,
  shared: Set<string>,
  chosen: string | undefined,
  isCurrent: boolean,
): Column<number> {
  const { method, selection } = list;
  const keywords = selection?.keywords ?? [];
  const overlap = `${formatCount(keywords.filter(({ key }) => shared.has(key)).length)} of ${formatCount(keywords.length)} shared`;
  return {
    id: method.id,
    width: 'minmax(150px, 1fr)',
    hint: `${method.name}. ${method.summary}`,
    header: (
      <>
        <span className="clip">{method.name}</span> <small className="clip">{method.technicalName}</small>{' '}
        <small>{isCurrent ? 'current method' : selection ? overlap : 'working…'}</small>{' '}
        {typeof selection?.correspondence === 'number' && (
          <small>correspondence {selection.correspondence.toFixed(2)}</small>
        )}{' '}
        {selection && <MethodRepresentativeness selection={selection} />}
      </>
    ),
    cell(index) {
      const keyword = keywords.at(index);
      if (!keyword) return null;
      const isShared = shared.has(keyword.key);
      return (
        <>
          <span
            className={`compared ${isShared ? 'shared' : ''} ${keyword.key === chosen ? 'is-chosen' : ''}`}
          >
            {keyword.term}
          </span>
          {isShared && <span className="visually-hidden"> (shared)</span>}
        </>
      );
    },
  };
}
