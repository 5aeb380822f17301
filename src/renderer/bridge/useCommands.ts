import { useEffect, useEffectEvent } from 'react';
import type { Command } from '../../contract/shell';

/** Hears the native menus for as long as the component is shown. */
export function useCommands(handler: (command: Command) => void): void {
  const onCommand = useEffectEvent(handler);
  useEffect(
    () => window.headword.listen((event) => event.type === 'command' && onCommand(event.command)),
    [],
  );
}
