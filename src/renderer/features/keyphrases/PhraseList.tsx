import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';
import { isKeyword, type PhraseRow } from './rows';
import type { PhraseCursor } from './usePhraseCursor';

interface Props {
  rows: PhraseRow[];
  cursor: PhraseCursor<PhraseRow>;
  /** Given where phrases can be corrected. */
  onToggle?: (row: PhraseRow) => void;
}

const STANDINGS = { imported: 'Imported keyword', accepted: 'Accepted', rejected: 'Rejected' };

function Verdict({ standing }: PhraseRow): ReactNode {
  const label = standing ? STANDINGS[standing] : 'Undecided';
  return (
    <span className={`phrase-verdict ${standing ?? ''}`} role="img" aria-label={label} title={label}>
      {isKeyword(standing) ? <Check aria-hidden /> : standing && <X aria-hidden />}
    </span>
  );
}

export function PhraseList({ rows, cursor, onToggle }: Props): ReactNode {
  const verdict: Column<PhraseRow> = {
    id: 'verdict',
    header: <span className="visually-hidden">Decision</span>,
    width: '28px',
    cell: (row) => <Verdict {...row} key={row.key} />,
  };
  const columns: Column<PhraseRow>[] = [
    { id: 'rank', header: '#', width: '32px', className: 'number muted', cell: ({ rank }) => rank },
    {
      id: 'phrase',
      header: 'Keyphrase',
      width: 'minmax(0, 1fr)',
      className: 'term-cell',
      cell: ({ term, standing, rank, score }) => (
        <>
          <bdi
            className={`phrase clip ${standing ?? ''}`}
            title={score === null ? term : `${term} (score ${score.toPrecision(3)})`}
          >
            {term}
          </bdi>
          {rank === null && standing === 'accepted' && <small>added</small>}
        </>
      ),
    },
    {
      id: 'count',
      header: 'Uses',
      hint: 'How often it is highlighted in the text',
      width: 'max-content',
      className: 'number muted',
      cell: ({ highlights }) => highlights.length || <small>not in the text</small>,
    },
  ];

  function take(key: string): boolean {
    if (key === ' ') cursor.nextOccurrence();
    return key === ' ';
  }

  return (
    <VirtualGrid
      label="Keyphrases"
      className="phrase-list"
      columns={onToggle ? [verdict, ...columns] : columns}
      count={rows.length}
      rowAt={(index) => rows[index]}
      selected={cursor.index}
      onSelect={(index, column) => {
        cursor.moveTo(index);
        if (column === 0) onToggle?.(rows[index]);
      }}
      onKey={take}
    />
  );
}
