import { useState, type ReactNode } from 'react';
import { OUTCOMES, type FileOutcome, type ImportReport, type Outcome } from '../../../contract/importing';
import { Button } from '../../components/Button';
import { formatCount } from '../../components/format';
import { Modal } from '../../components/Modal';
import { ExportMenu } from '../../components/results/ExportMenu';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';
import { shortPath } from './short-path';

const OUTCOME_NAMES: Record<Outcome, string> = {
  unreadable: 'Unreadable',
  password: 'Needs a password',
  'no-text': 'No text layer',
  'partly-read': 'Partly read',
  'other-type': 'Another type of file',
  duplicate: 'Already in the corpus',
  joined: 'Joined to its record',
  read: 'Read',
};

interface Props {
  report: ImportReport;
  paths: string[];
  onClose: () => void;
}

/** What became of each file of an import. */
export function FileOutcomes({ report, paths, onClose }: Props): ReactNode {
  const [only, setOnly] = useState<Outcome | null>(null);
  const [selected, setSelected] = useState(0);
  const files = report.files.filter(({ outcome }) => outcome === (only ?? outcome));
  const problems = Map.groupBy(report.problems, ({ file }) => file);
  const notesOn = (file?: FileOutcome): string[] =>
    problems
      .get(file?.file ?? '')
      ?.map(({ line, message }) => (line ? `Line ${line}: ${message}` : message)) ?? [];
  const columns: Column<FileOutcome>[] = [
    {
      id: 'file',
      header: 'File',
      width: 'minmax(0, 1fr)',
      cell: ({ file }) => <span title={file}>{shortPath(file, paths)}</span>,
    },
    {
      id: 'outcome',
      header: 'Outcome',
      width: '150px',
      cell: ({ outcome }) => <span className={`outcome ${outcome}`}>{OUTCOME_NAMES[outcome]}</span>,
    },
    { id: 'format', header: 'Read as', width: '130px', className: 'muted', cell: ({ format }) => format },
    {
      id: 'added',
      header: 'Added',
      width: '70px',
      className: 'number',
      cell: ({ added }) => formatCount(added),
    },
  ];

  return (
    <Modal title="What became of each file" className="import-dialog" onClose={onClose}>
      <div className="row outcome-filters" role="group" aria-label="Outcomes">
        {OUTCOMES.filter((outcome) => report.outcomes[outcome]).map((outcome) => (
          <Button
            key={outcome}
            aria-pressed={only === outcome}
            onPress={() => [setOnly(only === outcome ? null : outcome), setSelected(0)]}
          >
            {OUTCOME_NAMES[outcome]}{' '}
            <span className="badge">{formatCount(report.outcomes[outcome] ?? 0)}</span>
          </Button>
        ))}
      </div>
      <VirtualGrid
        label="Files"
        className="file-outcomes"
        columns={columns}
        count={files.length}
        rowAt={(index) => files[index]}
        selected={selected}
        onSelect={setSelected}
      />
      <p className="file-notes muted" role="status" tabIndex={0}>
        {notesOn(files[selected]).join('\n')}
      </p>
      <div className="actions">
        <ExportMenu
          label="Export the list"
          name={`${report.corpus} import`}
          table={() => ({
            columns: ['file', 'outcome', 'format', 'added', 'already_there', 'notes'],
            rows: files.map((row) => [
              row.file,
              OUTCOME_NAMES[row.outcome],
              row.format,
              row.added,
              row.unchanged,
              notesOn(row),
            ]),
          })}
        />
        <Button variant="primary" autoFocus onPress={onClose}>
          Close
        </Button>
      </div>
    </Modal>
  );
}
