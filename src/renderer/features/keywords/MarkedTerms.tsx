import { Pin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Flyout } from '../../components/Flyout';
import { counted } from '../../components/format';
import { StopListDialog } from '../curation/StopListDialog';
import type { ControlProps } from './controls';
import { TermList } from './TermList';
import { useTermMarks, type Mark } from './useTermMarks';

const LISTS: { mark: Mark; label: string; verb: string; hint: string }[] = [
  {
    mark: 'pinned',
    label: 'Pinned terms',
    verb: 'Pin',
    hint: 'Always in the list. The others are chosen to cover what these leave out.',
  },
  {
    mark: 'blocked',
    label: 'Blocked terms',
    verb: 'Block',
    hint: 'Never in the list. Longer phrases that contain them may still be.',
  },
];

export function MarkedTerms({ settings, locked }: ControlProps): ReactNode {
  const marks = useTermMarks();
  const count = settings.pinned.length + settings.blocked.length;
  const stopped = useCall('stopList.read', {}).data ?? [];
  const [shown, setShown] = useState<'marks' | 'stop-list' | null>(null);
  return (
    <>
      <Flyout
        opening={{ isOpen: shown === 'marks', onOpenChange: (isOpen) => setShown(isOpen ? 'marks' : null) }}
        title="Pinned and blocked terms"
        placement="bottom end"
        trigger={
          <Button variant="quiet" icon={Pin}>
            <span className="wide-only">Pinned and blocked</span>{' '}
            {count > 0 && <span className="badge">{count}</span>}
          </Button>
        }
      >
        <fieldset className="stack loose" disabled={locked}>
          {LISTS.map(({ mark, ...words }) => (
            <TermList
              key={mark}
              {...words}
              terms={settings[mark]}
              onAdd={(terms) => terms.forEach((term) => marks.add(mark, { term, variants: [] }))}
              onRemove={(term) => marks.remove(mark, { term, variants: [] })}
            />
          ))}
          <div className="row">
            <span className="grow muted">The project’s stop list has {counted(stopped.length, 'term')}.</span>
            <Button onPress={() => setShown('stop-list')}>Edit the stop list…</Button>
          </div>
        </fieldset>
      </Flyout>
      {shown === 'stop-list' && <StopListDialog onClose={() => setShown(null)} />}
    </>
  );
}
