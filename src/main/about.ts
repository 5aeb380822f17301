import { BrowserWindow } from 'electron';
import { PAGE_URL } from './page';
import { surfaceColour } from './window';

let about: BrowserWindow | undefined;

/** Shows the version, the licence and the notices, on a page that has no script and no bridge. */
export function showAbout(): void {
  if (about && !about.isDestroyed()) return about.focus();
  const window = new BrowserWindow({
    title: 'About Headword',
    // It closes with the main window, so that it never keeps the app running.
    parent: BrowserWindow.getAllWindows().find((each) => each.isVisible()),
    width: 680,
    height: 600,
    minimizable: false,
    backgroundColor: surfaceColour(),
    webPreferences: { sandbox: true, spellcheck: false },
  });
  window.removeMenu();
  window.webContents.on('before-input-event', (_, { key }) => key === 'Escape' && window.close());
  void window.loadURL(new URL('about.html', PAGE_URL).href);
  about = window;
}
