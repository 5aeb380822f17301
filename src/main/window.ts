import { join } from 'node:path';
import { BrowserWindow, Menu, nativeTheme } from 'electron';
import { PAGE_URL } from './page';
import { resource } from './resources';

/** The page's --surface, so that nothing flashes while it loads. */
export const surfaceColour = (): string => (nativeTheme.shouldUseDarkColors ? '#1c1e22' : '#ffffff');

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Headword',
    icon: resource('icon.png'),
    width: 1280,
    height: 800,
    minWidth: 960,
    minHeight: 560,
    backgroundColor: surfaceColour(),
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
  // The project lives in another process, so a page that crashes can simply start again.
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (['crashed', 'oom', 'killed'].includes(reason) && !window.isDestroyed()) window.reload();
  });
  void window.loadURL(PAGE_URL.href);
  return window;
}
