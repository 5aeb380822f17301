import { useQueryClient } from '@tanstack/react-query';
import { Bookmark, Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedFilter } from '../../../contract/browsing';
import type { DocumentSet } from '../../../contract/documents';
import { criteriaOf, isNarrowed, type Narrowing } from '../../../contract/narrowing';
import { call, messageOf } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { ActionMenu } from '../../components/ActionMenu';
import { Button, IconButton } from '../../components/Button';
import { describeNarrowing, isSameNarrowing, narrowingOf } from '../../components/conditions';
import { TextField } from '../../components/fields';
import { Modal } from '../../components/Modal';
import { useNotices } from '../../components/Notices';

function useRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: ['filters.list'] });
}

export function SavedFilters(props: { set: DocumentSet; onApply: (value: Narrowing) => void }): ReactNode {
  const { set, onApply } = props;
  const { data: filters = [] } = useCall('filters.list', { corpus: set.corpus });
  const [renaming, setRenaming] = useState<SavedFilter | null>(null);
  const { attempt, tell } = useNotices();
  const refresh = useRefresh();

  async function remove({ id, ...filter }: SavedFilter): Promise<void> {
    if ((await attempt('The filter was not deleted', call('filters.delete', { id }))) === undefined) return;
    await refresh();
    tell(`Deleted the filter “${filter.name}”.`, () => {
      void attempt(
        'The filter was not restored',
        call('filters.save', { corpus: set.corpus, ...filter }).then(refresh),
      );
    });
  }

  if (filters.length === 0) return null;
  return (
    <section className="saved-filters" aria-label="Saved filters">
      <h3 className="section-heading">Saved filters</h3>
      {filters.map((filter) => {
        const isApplied = isSameNarrowing(filter, set);
        return (
          <div key={filter.id} className="row" title={describeNarrowing(filter)}>
            <Button
              variant="quiet"
              className="grow"
              icon={Bookmark}
              aria-current={isApplied}
              onPress={() => onApply(narrowingOf(isApplied ? { where: [] } : filter))}
            >
              <span className="clip">{filter.name}</span>
            </Button>
            <ActionMenu
              label={filter.name}
              trigger={<IconButton icon={Ellipsis} label={`Rename or delete ${filter.name}`} />}
              sections={[
                [
                  { label: 'Rename…', run: () => setRenaming(filter) },
                  { label: 'Delete', run: () => void remove(filter) },
                ],
              ]}
            />
          </div>
        );
      })}
      {renaming && (
        <NameDialog
          title="Rename the filter"
          filter={renaming}
          action={() => 'Rename'}
          onName={(name) => call('filters.rename', { id: renaming.id, name })}
          onClose={() => setRenaming(null)}
        />
      )}
    </section>
  );
}

export function SaveFilterButton({ set }: { set: DocumentSet }): ReactNode {
  const { data: filters = [] } = useCall('filters.list', { corpus: set.corpus });
  const [isNaming, setNaming] = useState(false);
  const isTaken = (name: string): boolean =>
    filters.some((filter) => filter.name.toLowerCase() === name.trim().toLowerCase());
  const suggested = criteriaOf(set).map(({ value }) => value);
  if (!isNarrowed(set)) return null;
  return (
    <>
      <Button variant="link" onPress={() => setNaming(true)}>
        Save filter…
      </Button>
      {isNaming && (
        <NameDialog
          title="Save the filter"
          filter={{ ...set, name: suggested.join(', ').slice(0, 60) }}
          action={(name) => (isTaken(name) ? 'Replace' : 'Save')}
          onName={(name) => call('filters.save', { ...set, name })}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

interface NameProps {
  title: string;
  filter: Narrowing & { name: string };
  action: (name: string) => string;
  onName: (name: string) => Promise<null>;
  onClose: () => void;
}

function NameDialog({ title, filter, action, onName, onClose }: NameProps): ReactNode {
  const [name, setName] = useState(filter.name);
  const [error, setError] = useState<unknown>();
  const refresh = useRefresh();
  return (
    <Modal title={title} onClose={onClose}>
      <form
        className="stack"
        onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}
        onSubmit={(event) => {
          event.preventDefault();
          onName(name).then(refresh).then(onClose, setError);
        }}
      >
        <TextField label="Name" autoFocus value={name} hint={describeNarrowing(filter)} onChange={setName} />
        {error !== undefined && (
          <p role="alert" className="warning-text">
            {messageOf(error)}
          </p>
        )}
        <div className="actions">
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            {action(name)}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
