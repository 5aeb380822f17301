import { app, session } from 'electron';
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

export function restrictSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // With no languages, the spell checker has no dictionary to download.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  // A second line of defence behind the content security policy.
  defaultSession.webRequest.onBeforeRequest(({ url }, respond) =>
    respond({ cancel: !isPageUrl(url) && !url.startsWith('devtools:') }),
  );
}
