import { Ban, Pin, PinOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Keyword, Selection } from '../../../contract/selection';
import { formatCount, formatRate } from '../../components/format';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';
import type { TermMarks } from './useTermMarks';

interface Props {
  selection: Selection;
  chosen: string | undefined;
  onChoose: (key: string) => void;
  marks: TermMarks | null;
}

const numberColumn = (
  id: string,
  name: string,
  unit: string,
  hint: string,
  cell: (row: Keyword) => string,
): Column<Keyword> => ({
  id,
  header: (
    <>
      {name} <small>{unit}</small>
    </>
  ),
  hint,
  width: '72px',
  className: 'number',
  cell,
});

/** Differences of letter case alone are left to the evidence pane. */
function otherForms({ term, variants }: Keyword): string {
  const forms = Map.groupBy([term, ...variants], (text) => text.toLowerCase());
  return [...forms.values()]
    .slice(1)
    .map(([commonest]) => commonest)
    .join(', ');
}

const COLUMNS: Column<Keyword>[] = [
  { id: 'rank', header: 'Rank', width: '46px', className: 'number muted', cell: ({ rank }) => rank },
  {
    id: 'term',
    header: 'Keyword',
    width: 'minmax(110px, 3fr)',
    className: 'term-cell',
    cell: (row) => <Term keyword={row} />,
  },
  numberColumn('count', 'Count', 'in target', 'How often it occurs in the target', (row) =>
    formatCount(row.count),
  ),
  numberColumn('documents', 'Docs', 'in target', 'How many target documents hold it', (row) =>
    formatCount(row.documents),
  ),
  numberColumn('target', 'Target', 'per million', 'Occurrences per million words of the target', (row) =>
    formatRate(row.targetRate),
  ),
  numberColumn('context', 'Context', 'per million', 'Occurrences per million words of the context', (row) =>
    formatRate(row.contextRate),
  ),
  {
    id: 'variants',
    header: 'Variants',
    width: 'var(--variants-width, minmax(0, 2fr))',
    className: 'muted variants-cell',
    cell: (row) => <span title={otherForms(row)}>{otherForms(row)}</span>,
  },
];

function Term({ keyword: { term, pinned, distinctive } }: { keyword: Keyword }): ReactNode {
  return (
    <>
      <span className={distinctive ? 'term clip' : 'term clip indistinct'} title={term}>
        {term}
      </span>
      {pinned && <Pin className="pin-mark" role="img" aria-label="pinned" aria-hidden={false} />}
      {!distinctive && (
        <span
          className="badge clip"
          title="Too common in the context to stand out. Move the slider towards Common, or ask for fewer."
        >
          not distinctive
        </span>
      )}
    </>
  );
}

/** For the pointer: the keyboard has P and B, and focus stays on the table. */
function RowAction({
  icon: Icon,
  label,
  run,
}: {
  icon: LucideIcon;
  label: string;
  run: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      className="button quiet icon-only"
      tabIndex={-1}
      aria-label={label}
      title={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => {
        event.stopPropagation();
        run();
      }}
    >
      <Icon aria-hidden />
    </button>
  );
}

const actionsColumn = (marks: TermMarks): Column<Keyword> => ({
  id: 'actions',
  header: <span className="visually-hidden">Actions</span>,
  width: '50px',
  className: 'row-actions',
  cell: (row) => (
    <>
      <RowAction
        icon={row.pinned ? PinOff : Pin}
        label={`${row.pinned ? 'Unpin' : 'Pin'} ${row.term}`}
        run={() => marks.togglePin(row)}
      />
      <RowAction icon={Ban} label={`Block ${row.term}`} run={() => marks.block(row)} />
    </>
  ),
});

export function KeywordTable({ selection: { keywords }, chosen, onChoose, marks }: Props): ReactNode {
  const selected = keywords.findIndex(({ key }) => key === chosen);

  function onKey(key: string): boolean {
    const keyword = keywords[selected];
    const letter = key.toLowerCase();
    if (!marks || !keyword || !['p', 'b', 's'].includes(letter)) return false;
    if (letter === 'b') marks.block(keyword);
    else if (letter === 's') marks.stop(keyword);
    else {
      marks.togglePin(keyword);
      // A newly pinned term leaves for the top of the list; the person keeps their place.
      onChoose(((!keyword.pinned && keywords[selected + 1]) || keyword).key);
    }
    return true;
  }

  return (
    <VirtualGrid
      label="Keywords"
      describedBy={marks ? 'keyword-keys' : undefined}
      columns={marks ? [...COLUMNS, actionsColumn(marks)] : COLUMNS}
      headerHeight={38}
      count={keywords.length}
      rowAt={(index) => keywords[index]}
      selected={selected}
      selectedId={chosen}
      onSelect={(index) => onChoose(keywords[index].key)}
      onKey={onKey}
    />
  );
}
