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

export interface Action {
  label: string;
  shortcut?: string;
  run: () => void;
}

interface Props extends Pick<PopoverProps, 'placement' | 'triggerRef' | 'isOpen' | 'onOpenChange'> {
  label: string;
  sections: Action[][];
  /** Left out of a context menu, which has `triggerRef` and `isOpen`. */
  trigger?: ReactNode;
}

/** An action may move the focus, so it waits until the menu has closed and given the focus back. */
export const afterClosing = (run: () => void): void =>
  void requestAnimationFrame(() => requestAnimationFrame(run));

export function ActionMenu({ label, sections, trigger, placement, ...opening }: Props): ReactNode {
  const own = trigger ? {} : ({ autoFocus: 'first', onClose: () => opening.onOpenChange?.(false) } as const);
  const menu = (
    <Popover className="action-menu" offset={2} placement={placement} {...(!trigger && opening)}>
      <Menu aria-label={label} {...own}>
        {sections
          .filter((section) => section.length > 0)
          .map((section) => (
            <MenuSection key={section[0].label}>
              {section.map(({ label, shortcut, run }) => (
                <MenuItem key={label} textValue={label} onAction={() => afterClosing(run)}>
                  <Text slot="label">{label}</Text>
                  {shortcut && <Keyboard>{shortcut}</Keyboard>}
                </MenuItem>
              ))}
            </MenuSection>
          ))}
      </Menu>
    </Popover>
  );
  return trigger ? (
    <MenuTrigger {...opening}>
      {trigger}
      {menu}
    </MenuTrigger>
  ) : (
    menu
  );
}
