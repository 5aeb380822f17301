import { Menu, type BrowserWindow, type MenuItem } from 'electron';
import type { MenuEntry } from '../contract/shell';

/** The window must not reach the clipboard or the developer tools, and macOS runs its other roles natively. */
const OFFERED_ROLES = [
  'zoomin',
  'zoomout',
  'resetzoom',
  ...(process.platform === 'darwin' ? [] : ['togglefullscreen', 'quit']),
];

const withoutMnemonic = (label: string): string => label.replace(/&(.)/g, '$1');

function entriesOf(menu: Menu | null, heading = ''): [MenuEntry, MenuItem][] {
  return (menu?.items ?? []).flatMap((item): [MenuEntry, MenuItem][] => {
    const label = withoutMnemonic(item.label);
    if (item.submenu) return entriesOf(item.submenu, label);
    if (item.type === 'separator' || (item.role && !OFFERED_ROLES.includes(item.role.toLowerCase())))
      return [];
    const keys = item.accelerator?.replace(/^(CmdOrCtrl|CommandOrControl)/, 'Ctrl');
    return [[{ id: item.id, menu: heading, label, keys, isEnabled: item.enabled }, item]];
  });
}

/** The menu is the one table of commands. The palette and the list of shortcuts read it, so they cannot differ from it. */
export const listMenu = (): MenuEntry[] => entriesOf(Menu.getApplicationMenu()).map(([entry]) => entry);

export function runMenuEntry(
  { menu, label }: Pick<MenuEntry, 'menu' | 'label'>,
  window: BrowserWindow,
): void {
  for (const [entry, item] of entriesOf(Menu.getApplicationMenu())) {
    if (entry.menu === menu && entry.label === label && entry.isEnabled)
      return void item.click({}, window, window.webContents);
  }
}
