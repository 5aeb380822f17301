import { useQueryClient } from '@tanstack/react-query';
import { CopyCheck, Hourglass } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DuplicateGroup } from '../../../contract/curation';
import type { CorpusSummary } from '../../../contract/documents';
import type { Table } from '../../../contract/results';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Choice } from '../../components/fields';
import { counted } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { useShortcuts } from '../../components/shortcuts';
import { EmptyState, ErrorState } from '../../components/States';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';
import { ChangeDialog } from './ChangeDialog';
import { SideBySide, type Verdict } from './SideBySide';
import { useChanges } from './useChanges';

const REASONS = { doi: 'DOI', text: 'text', title: 'title and year' };
const reasonOf = ({ reasons }: DuplicateGroup): string =>
  `Same ${reasons.map((reason) => REASONS[reason]).join(', ')}`;
const numbersOf = ({ documents }: DuplicateGroup): number[] => documents.map(({ number }) => number);

const COLUMNS: Column<DuplicateGroup>[] = [
  {
    id: 'title',
    header: 'Title',
    width: 'minmax(0, 1fr)',
    cell: ({ title }) => <span title={title}>{title}</span>,
  },
  {
    id: 'records',
    header: 'Records',
    width: '72px',
    className: 'muted number',
    cell: ({ documents }) => documents.length,
  },
];

const tableOf = (groups: DuplicateGroup[]): Table => ({
  columns: ['group', 'reason', 'id', 'title'],
  rows: groups.flatMap((group, index) =>
    group.documents.map(({ id }) => [index + 1, reasonOf(group), id, group.title]),
  ),
});

/** A corpus's groups of duplicates, beside the records of the chosen one. */
export function DuplicatesTab({
  corpus: { name: corpus },
}: {
  corpus: Pick<CorpusSummary, 'name'>;
}): ReactNode {
  useShortcuts([
    'Duplicates',
    [
      ['The record to keep', ['1–9']],
      ['Merge', ['M']],
      ['Not duplicates', ['N']],
    ],
  ]);
  const client = useQueryClient();
  const { make, job: running, progress } = useChanges();
  const found = useCall('duplicates.find', { corpus });
  const [showsDistinct, setShowsDistinct] = useState(false);
  const [place, setPlace] = useState(0);
  const [chosen, setVerdict] = useState<Verdict & { of: string }>();
  const [isMergingAll, setMergingAll] = useState(false);

  if (found.error)
    return <ErrorState title="Duplicates could not be found" error={found.error} onRetry={found.refetch} />;
  if (!found.data) return <EmptyState icon={Hourglass} title="Looking for duplicates…" />;

  const all = found.data;
  const groups = all.filter(({ areDistinct }) => areDistinct === showsDistinct);
  const marked = all.filter(({ areDistinct }) => areDistinct).length;
  const selected = Math.min(place, groups.length - 1);
  const group = groups.at(selected);
  const numbers = group ? numbersOf(group) : [];
  const verdict: Verdict = chosen?.of === numbers.join() ? chosen : { keep: numbers[0], apart: [] };
  const merged = numbers.filter((number) => !verdict.apart.includes(number));
  const choose = (next: Verdict): void => setVerdict({ ...next, of: numbers.join() });

  // The next group is shown at once, while the corpus is searched again.
  const leave = (): void =>
    void client.setQueryData(
      ['duplicates.find', { corpus }],
      all.filter((other) => other !== group),
    );
  function merge(): void {
    const request = { corpus, groups: [{ numbers: merged, keep: verdict.keep }] };
    if (!running && merged.length > 1) void make((job) => call('duplicates.merge', request, job), leave);
  }
  function mark(): void {
    if (!running)
      void make(() => call('duplicates.mark', { corpus, numbers, areDistinct: !showsDistinct }), leave);
  }
  function onKey(key: string): boolean {
    const keep = /^[1-9]$/.test(key) ? numbers.at(Number(key) - 1) : undefined;
    if (keep !== undefined) choose({ keep, apart: verdict.apart.filter((number) => number !== keep) });
    else if (key.toLowerCase() === 'm') merge();
    else if (key.toLowerCase() === 'n') mark();
    else return false;
    return true;
  }

  return (
    <section className="duplicates" aria-label="Duplicates">
      <div className="row duplicates-bar">
        <span className="grow muted" role="status">
          {counted(groups.length, 'group')}{' '}
          {showsDistinct ? 'marked as not duplicates' : 'of possible duplicates in the whole corpus'}
        </span>
        {(marked > 0 || showsDistinct) && (
          <Choice checked={showsDistinct} onChange={setShowsDistinct}>
            Show the {counted(marked, 'group')} marked
          </Choice>
        )}
        <Button isDisabled={!group || showsDistinct} onPress={() => setMergingAll(true)}>
          Merge all…
        </Button>
        <ExportMenu
          label="Export the duplicates"
          name={`${corpus} duplicates`}
          table={() => tableOf(groups)}
          isDisabled={!group}
        />
      </div>
      {group ? (
        <div className="duplicates-panes">
          <VirtualGrid
            label="Groups of duplicates"
            describedBy="duplicate-keys"
            columns={COLUMNS}
            count={groups.length}
            rowAt={(index) => groups[index]}
            selected={selected}
            onSelect={setPlace}
            onKey={onKey}
          />
          <div className="duplicate-group">
            <div className="row">
              <h3 className="grow clip">{reasonOf(group)}</h3>
              <Button onPress={mark}>{showsDistinct ? 'Offer again' : 'Not duplicates'}</Button>
              <Button variant="primary" isDisabled={merged.length < 2} onPress={merge}>
                Merge {counted(merged.length, 'record')}
              </Button>
            </div>
            <SideBySide numbers={numbers} verdict={verdict} onChange={choose} />
          </div>
        </div>
      ) : (
        <EmptyState icon={CopyCheck} title={showsDistinct ? 'No group is marked' : 'No duplicates'}>
          Records are offered here when they have one text, one DOI, or one title and year.
        </EmptyState>
      )}
      {group && (
        <div className="status-bar" id="duplicate-keys">
          <span>
            <kbd>1</kbd>–<kbd>9</kbd> record to keep
          </span>
          <span>
            <kbd>M</kbd> merge
          </span>
          <span>
            <kbd>N</kbd> {showsDistinct ? 'offer again' : 'not duplicates'}
          </span>
        </div>
      )}
      {isMergingAll && (
        <ChangeDialog
          title={`Merge ${counted(groups.length, 'group')}?`}
          verb="Merge all"
          work={(job) =>
            call(
              'duplicates.merge',
              { corpus, groups: groups.map((one) => ({ numbers: numbersOf(one) })) },
              job,
            )
          }
          onMade={() =>
            client.setQueryData(
              ['duplicates.find', { corpus }],
              all.filter(({ areDistinct }) => areDistinct),
            )
          }
          onClose={() => setMergingAll(false)}
        >
          <p>
            Each group keeps its fullest record, which takes what it lacks from the others. The other{' '}
            {counted(groups.flatMap(numbersOf).length - groups.length, 'record')} will be deleted. One undo
            brings them all back.
          </p>
        </ChangeDialog>
      )}
      {progress}
    </section>
  );
}
