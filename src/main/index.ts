import { resolve } from 'node:path';
import { app } from 'electron';
import { registerPageScheme, servePage } from './page';
import { projectArgument } from './project-files';
import { restrictApp, restrictSession } from './security';
import { Shell } from './shell';

function start(): void {
  restrictApp();
  registerPageScheme();
  const ready = app.whenReady().then(() => {
    restrictSession();
    servePage();
    return new Shell();
  });
  const present = (path: string | undefined, folder: string): void =>
    void ready.then((shell) => shell.present(path && resolve(folder, path)));

  // npm runs a script in the package's folder, and keeps the person's own in INIT_CWD.
  present(projectArgument(process.argv), process.env.INIT_CWD ?? process.cwd());
  app.on('second-instance', (_, argv, folder) => present(projectArgument(argv), folder));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    present(path, process.cwd());
  });

  app.on('window-all-closed', () => app.quit());
  // Closing the project checkpoints it, which leaves one whole file to copy or send.
  app.once('will-quit', (event) => {
    event.preventDefault();
    void ready.then((shell) => shell.close()).finally(() => app.exit());
  });
}

// A second launch hands its project to the first, so that a project has one writer.
if (app.requestSingleInstanceLock()) start();
else app.quit();
