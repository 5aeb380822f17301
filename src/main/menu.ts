import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { PALETTE_KEY, SCREENS, SHORTCUTS_KEY, type Command, type ShellState } from '../contract/shell';
import { showAbout } from './about';

const SEPARATOR: Item = { type: 'separator' };
const isMac = process.platform === 'darwin';

/** In a label, a lone & would underline the next letter. */
const literal = (text: string): string => text.replaceAll('&', '&&');

export function buildMenu(state: ShellState, canExport: boolean, send: (command: Command) => void): Menu {
  const item = (label: string, command: Command, accelerator?: string, enabled = true): Item => ({
    id: command.name,
    label,
    accelerator,
    enabled,
    click: () => send(command),
  });
  const isOpen = state.project !== null;
  const recent = state.recent.map(({ name, path, missing }) => ({
    label: literal(`${name} — ${missing ? 'not found' : path}`),
    enabled: !missing,
    click: () => send({ name: 'open', path }),
  }));

  const file: Item[] = [
    item('&New Project…', { name: 'new' }, 'CmdOrCtrl+N'),
    item('&Open Project…', { name: 'open' }, 'CmdOrCtrl+O'),
    { id: 'recent', label: 'Open &Recent', enabled: recent.length > 0, submenu: recent },
    item('Open &Sample', { name: 'sample' }, 'CmdOrCtrl+Shift+O'),
    SEPARATOR,
    item('&Import Files…', { name: 'import-files' }, 'CmdOrCtrl+I', isOpen),
    item('Import &Folder…', { name: 'import-folder' }, 'CmdOrCtrl+Shift+I', isOpen),
    item('Import &Vocabulary…', { name: 'import-vocabulary' }, undefined, isOpen),
    item('&Export…', { name: 'export' }, 'CmdOrCtrl+E', isOpen && canExport),
    SEPARATOR,
    item('&Back Up Now', { name: 'back-up' }, undefined, isOpen),
    item('Res&tore from Backup…', { name: 'restore' }, undefined, isOpen),
    SEPARATOR,
    item('&Close Project', { name: 'close' }, 'CmdOrCtrl+W', isOpen),
    ...(isMac ? [] : [{ role: 'quit' } as const]),
  ];
  const edit: Item[] = [
    item('&Undo', { name: 'undo' }, 'CmdOrCtrl+Z'),
    item('&Redo', { name: 'redo' }, 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
  ];
  const view: Item[] = [
    item('Command &Palette…', { name: 'palette' }, `CmdOrCtrl+${PALETTE_KEY}`),
    SEPARATOR,
    ...SCREENS.map(({ id, name }, index) => ({
      ...item(name, { name: 'show', screen: id }, `CmdOrCtrl+${index + 1}`, isOpen),
      id,
    })),
    SEPARATOR,
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    SEPARATOR,
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools', accelerator: 'F12' } as const]),
  ];
  const help: Item[] = [
    item('&Keyboard Shortcuts', { name: 'shortcuts' }, `CmdOrCtrl+${SHORTCUTS_KEY}`),
    { id: 'about', label: '&About Headword', click: showAbout },
  ];
  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    { label: '&Help', role: 'help', submenu: help },
  ]);
}
