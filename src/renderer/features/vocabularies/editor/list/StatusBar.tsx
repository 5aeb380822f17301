import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { sendCommand } from '../../../../bridge/useCommands';
import { IconButton } from '../../../../components/Button';
import { counted, formatCount } from '../../../../components/format';
import { keyName } from '../../../../components/shortcuts';
import { useVocabulary } from '../../vocabulary-context';
import { useDesk } from '../desk';
import { called } from '../marks';
import { useStore } from '../store';
import { MOST_HITS } from './sources';

export function StatusBar(): ReactNode {
  const { overview } = useVocabulary();
  const { outline, namer, mover } = useDesk();
  const { layout, total, chosen } = useStore(outline, (state) => state);
  const naming = useStore(namer, (state) => state.naming);
  const held = useStore(mover, (state) => state.held);

  function summary(): string {
    if (naming === 'sibling' || naming === 'child') return 'Enter adds it · Tab indents · Esc ends';
    if (held)
      return `${keyName('Ctrl+V')} ${held.adds ? 'also puts' : 'moves'} ${called(held.rows)} under the selection`;
    if (chosen.size > 1) return `${formatCount(chosen.size)} selected`;
    if (layout === 'search')
      return total < MOST_HITS ? counted(total, 'match', 'matches') : `The best ${total} matches`;
    if (layout === 'groups')
      return `${counted(overview.schemes.length, 'scheme')} · ${counted(overview.collections.length, 'collection')}`;
    return [
      counted(overview.concepts, 'concept'),
      overview.candidates > 0 && counted(overview.candidates, 'candidate'),
      overview.deprecated > 0 && `${formatCount(overview.deprecated)} deprecated`,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <div className="status-bar">
      <span className="grow clip" title={summary()}>
        {summary()}
      </span>
      <IconButton icon={Keyboard} label="Keys" onPress={() => sendCommand({ name: 'shortcuts' })} />
    </div>
  );
}
