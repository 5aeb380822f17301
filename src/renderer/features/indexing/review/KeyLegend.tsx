import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import type { Desk } from './desk';
import { DESK_KEYS, PROMPT_SHORTCUTS } from './keys';

/** The keys that work at the moment. The desk's own are also buttons. */
export function KeyLegend({ desk, isPrompting }: { desk: Desk; isPrompting: boolean }): ReactNode {
  return (
    <div className="desk-keys" role="group" aria-label="Keys">
      {isPrompting
        ? PROMPT_SHORTCUTS.map(([label, [shown]]) => (
            <span key={shown} className="row">
              <kbd>{shown}</kbd>
              {label}
            </span>
          ))
        : DESK_KEYS.map(({ key, shown, label, run }) => (
            <Button
              key={key}
              variant={key === 'Enter' ? 'primary' : 'quiet'}
              aria-label={label}
              aria-keyshortcuts={key}
              preventFocusOnPress
              excludeFromTabOrder
              onPress={() => desk.enqueue(() => run(desk, false))}
            >
              <kbd>{shown}</kbd>
              {label}
            </Button>
          ))}
    </div>
  );
}
