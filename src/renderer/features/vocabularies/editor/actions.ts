import type { Action } from '../../../components/ActionMenu';
import { keyName } from '../../../components/shortcuts';
import { COMMANDS, runCommand } from './commands';
import type { Desk } from './desk';
import type { Row } from './list/sources';

/** The commands that apply to these rows. */
export const actionsFor = (rows: Row[], desk: Desk): Action[][] =>
  COMMANDS.map((section) =>
    section
      .filter(({ isFor }) => isFor(rows, desk))
      .map((command) => ({
        label: command.label,
        shortcut: command.keys && keyName(command.keys[0]),
        run: () => runCommand(command, desk, rows),
      })),
  );
