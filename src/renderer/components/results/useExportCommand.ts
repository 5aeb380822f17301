import { useEffect } from 'react';
import { call } from '../../bridge/call';
import { useCommands } from '../../bridge/useCommands';
import { isModalOpen } from '../shortcuts';

/** Answers File → Export, which is enabled only while some screen does. */
export function useExportCommand(isOffered: boolean, onExport: () => void): void {
  useCommands(({ name }) => name === 'export' && isOffered && !isModalOpen() && onExport());
  useEffect(() => {
    if (!isOffered) return;
    void call('shell.allowExport', { allowed: true });
    return () => void call('shell.allowExport', { allowed: false });
  }, [isOffered]);
}
