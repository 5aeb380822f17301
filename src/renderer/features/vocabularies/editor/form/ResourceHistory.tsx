import { useState, type ReactNode } from 'react';
import type { JournalEntry } from '../../../../../contract/vocabulary';
import { useCall } from '../../../../bridge/queries';
import { Button } from '../../../../components/Button';
import { formatCount, formatMoment } from '../../../../components/format';
import { DifferenceLines } from '../../DifferenceView';
import { useVocabulary } from '../../vocabulary-context';
import { LARGEST_PAGE } from '../list/sources';
import { Refusal } from './Field';

const AT_FIRST = 5;

export function ResourceHistory({ uri }: { uri: string }): ReactNode {
  const { vocabulary } = useVocabulary();
  const [limit, setLimit] = useState(AT_FIRST);
  const input = { vocabulary: vocabulary.id, uri, offset: 0, limit };
  const { data, error } = useCall('vocabulary.history', input, { keepPrevious: true });
  const older = data ? data.total - data.rows.length : 0;
  return (
    <section className="own-history" aria-label="Its history">
      <h3 className="section-heading">History</h3>
      <Refusal>{error?.message}</Refusal>
      {data?.total === 0 && <p className="muted">It has not been changed here.</p>}
      {data?.rows.map((entry) => (
        <Entry key={entry.id} uri={uri} entry={entry} />
      ))}
      {older > 0 && limit < LARGEST_PAGE && (
        <Button variant="link" className="more" onPress={() => setLimit(LARGEST_PAGE)}>
          {formatCount(older)} earlier
        </Button>
      )}
    </section>
  );
}

function Entry({ uri, entry }: { uri: string; entry: JournalEntry }): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const [isOpen, setOpen] = useState(false);
  const input = { vocabulary: vocabulary.id, language, uri, entry: entry.id };
  const { data, error } = useCall('vocabulary.entry', isOpen ? input : null);
  const lines = data?.rows.flatMap((row) => row.lines);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {entry.undone && <span className="badge">Undone</span>} {entry.description}{' '}
        <small className="nowrap">{formatMoment(entry.at)}</small>
      </summary>
      <Refusal>{error?.message}</Refusal>
      {lines &&
        (lines.length > 0 ? <DifferenceLines lines={lines} /> : <small>Only a link to it changed.</small>)}
    </details>
  );
}
