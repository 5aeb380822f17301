import { app, session, type Session } from 'electron';
import { developmentServer, isPageUrl } from './page';

/** Must be called before the app is ready. */
export function restrictApp(): void {
  for (const name of ['disable-background-networking', 'disable-component-update', 'no-pings']) {
    app.commandLine.appendSwitch(name);
  }
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => {
      const isLiveReload = developmentServer && isPageUrl(event.url);
      if (!isLiveReload) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

export function restrictSession(
  restricted: Session = session.defaultSession,
  isAllowed = (url: string): boolean => isPageUrl(url) || (!app.isPackaged && url.startsWith('devtools:')),
): Session {
  restricted.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  restricted.setPermissionCheckHandler(() => false);
  restricted.on('will-download', (event) => event.preventDefault());
  // With no languages, the spell checker has no dictionary to download.
  restricted.setSpellCheckerEnabled(false);
  restricted.setSpellCheckerLanguages([]);
  // A second line of defence behind the content security policy.
  restricted.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !isAllowed(url) }));
  return restricted;
}
