import { useEffect, useEffectEvent } from 'react';
import type { Command } from '../../contract/shell';

const listeners = new Set<(command: Command) => void>();
window.headword.listen((event) => event.type === 'command' && sendCommand(event.command));

/** Does as the menu item does. */
export function sendCommand(command: Command): void {
  for (const listener of [...listeners]) listener(command);
}

/** Hears the menus' commands for as long as the component is shown. */
export function useCommands(handler: (command: Command) => void): void {
  const onCommand = useEffectEvent(handler);
  useEffect(() => {
    const listener = (command: Command): void => onCommand(command);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
