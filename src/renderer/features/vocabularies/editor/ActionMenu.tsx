import type { ReactNode } from 'react';
import {
  Keyboard,
  Menu,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  Text,
  type PopoverProps,
} from 'react-aria-components';
import { COMMANDS, keyName, runCommand } from './commands';
import type { Desk } from './desk';
import type { Row } from './list/sources';

export interface Action {
  label: string;
  keys?: string[];
  run: () => void;
}

/** The commands that apply to these rows. */
export const actionsFor = (rows: Row[], desk: Desk): Action[][] =>
  COMMANDS.map((section) =>
    section
      .filter(({ isFor }) => isFor(rows, desk))
      .map((command) => ({ ...command, run: () => runCommand(command, desk, rows) })),
  );

interface Props extends Pick<PopoverProps, 'placement' | 'triggerRef' | 'isOpen' | 'onOpenChange'> {
  label: string;
  sections: Action[][];
  /** Left out of a context menu, which has `triggerRef` and `isOpen`. */
  trigger?: ReactNode;
}

/** An action may move the focus, so it waits until the menu has closed and given the focus back. */
const afterClosing = (run: () => void): void => void requestAnimationFrame(() => requestAnimationFrame(run));

export function ActionMenu({ label, sections, trigger, ...popover }: Props): ReactNode {
  const own = trigger ? {} : ({ autoFocus: 'first', onClose: () => popover.onOpenChange?.(false) } as const);
  const menu = (
    <Popover className="action-menu" offset={2} {...popover}>
      <Menu aria-label={label} {...own}>
        {sections
          .filter((section) => section.length > 0)
          .map((section) => (
            <MenuSection key={section[0].label}>
              {section.map(({ label, keys, run }) => (
                <MenuItem key={label} textValue={label} onAction={() => afterClosing(run)}>
                  <Text slot="label">{label}</Text>
                  {keys && <Keyboard>{keyName(keys[0])}</Keyboard>}
                </MenuItem>
              ))}
            </MenuSection>
          ))}
      </Menu>
    </Popover>
  );
  return trigger ? (
    <MenuTrigger>
      {trigger}
      {menu}
    </MenuTrigger>
  ) : (
    menu
  );
}
