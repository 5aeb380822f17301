import { existsSync } from 'node:fs';
import { app, Menu } from 'electron';
import type { z } from 'zod';
import type { ImportRequest } from '../contract/importing';
import type { JobOptions } from '../contract/jobs';
import type { DisplayExport } from '../contract/publishing';
import type { Command, ShellCall, shellInputs, ShellOutputs, ShellState } from '../contract/shell';
import type { WorkbenchCall } from '../contract/workbench';
import { sendEvent, serveBridge } from './bridge';
import { chooseToRead, chooseToWrite, confirmStoppingImport, NEW_PROJECT } from './dialogs';
import { buildMenu } from './menu';
import { listMenu, runMenuEntry } from './menu-entries';
import { printPdf } from './pdf';
import { Projects } from './projects';
import type { Request } from './requests';
import { systemProxy } from './system-proxy';
import { createWindow } from './window';

type Handlers = {
  [Name in ShellCall]: (
    input: z.output<(typeof shellInputs)[Name]>,
    job: JobOptions,
  ) => Promise<ShellOutputs[Name]>;
};

/** Joins the window, its menu and the open project. */
export class Shell {
  private readonly window = createWindow();
  private readonly projects = new Projects(
    app.getPath('userData'),
    (state) => this.show(state),
    () => this.mayLeave(),
    (news) => sendEvent(this.window.webContents, { type: 'news', news }),
  );
  private state: ShellState = { project: null, recent: [] };
  private canExport = false;
  private readonly imports = new Set<ImportRequest>();
  private started = false;
  private launchPath: string | undefined;

  private readonly handlers: Handlers = {
    'shell.start': async () => {
      const path = this.launchPath;
      this.started = true;
      this.launchPath = undefined;
      try {
        if (path) await this.projects.open(path);
      } finally {
        await this.projects.announce();
      }
      return null;
    },
    'shell.allowExport': async ({ allowed }) => {
      this.canExport = allowed;
      const item = Menu.getApplicationMenu()?.getMenuItemById('export');
      if (item) item.enabled = allowed;
      return null;
    },
    'menu.list': async () => listMenu(),
    'menu.run': async (entry) => {
      runMenuEntry(entry, this.window);
      return null;
    },
    'project.new': async ({ suggestedName }) => {
      const path = await chooseToWrite(this.window, { ...NEW_PROJECT, suggestedName });
      return path === null ? null : this.projects.create(path);
    },
    'project.open': async (input) => {
      const path = input.path ?? (await chooseToRead(this.window, 'project'))?.[0];
      return path === undefined ? null : this.projects.open(path);
    },
    'project.sample': (_, job) => this.projects.openSample(job),
    'project.close': async () => {
      if (await this.mayLeave()) await this.projects.close();
      return null;
    },
    'project.backups': async ({ path }) => this.projects.backupsOf(path),
    'project.restore': ({ path, backup }, job) => this.projects.restore(path, backup, job),
    'recent.forget': ({ path }) => this.projects.forget(path).then(() => null),
    'files.choose': ({ kind }) => chooseToRead(this.window, kind),
    'files.save': async ({ call, input, ...dialog }, job) => {
      const project = this.projects.current;
      const path = await chooseToWrite(this.window, dialog);
      return path === null
        ? null
        : { path, result: await project.call(call, { ...input, path } as never, job) };
    },
    'files.savePdf': async ({ input, paper, suggestedName }, job) => {
      const project = this.projects.current;
      const type = { name: 'PDF', extensions: ['pdf'] };
      const path = await chooseToWrite(this.window, {
        title: 'Save the display as PDF',
        suggestedName,
        type,
      });
      if (path === null) return null;
      const writePage = (page: string): Promise<DisplayExport> =>
        project.call('display.export', { ...input, path: page, forPdf: true }, job);
      const { result, content } = await printPdf(paper, writePage, job);
      await project.call('file.export', { content, path }, job);
      return { path, result };
    },
  };

  constructor() {
    serveBridge(this.window.webContents, (request, job) => this.answer(request, job));
    // A recent project may have been moved while another program was in front.
    this.window.on('focus', () => void (this.started && this.projects.announce()));
    this.window.on('close', (event) => {
      if (this.imports.size === 0) return;
      event.preventDefault();
      void this.mayLeave().then((agreed) => agreed && this.window.destroy());
    });
    this.updateMenu();
  }

  /** Brings the window forward, with the project that the system or the command line named. */
  present(path: string | undefined): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
    if (!this.started) this.launchPath = path ?? this.launchPath;
    else if (path) this.send({ name: 'open', path });
  }

  close(): Promise<void> {
    return this.projects.close();
  }

  private answer({ name, input }: Request, job: JobOptions): Promise<unknown> {
    if (name === 'corpora.import') return this.import(input as ImportRequest, job);
    if (name === 'neural.install') return this.install(input as { source: string }, job);
    return name in this.handlers
      ? this.handlers[name as ShellCall](input as never, job)
      : this.projects.current.call(name as WorkbenchCall, input as never, job);
  }

  private async import(request: ImportRequest, job: JobOptions): Promise<unknown> {
    this.imports.add(request);
    try {
      return await this.projects.current.call('corpora.import', request, job);
    } finally {
      this.imports.delete(request);
    }
  }

  private async install({ source }: { source: string }, job: JobOptions): Promise<unknown> {
    const project = this.projects.current;
    const proxy = existsSync(source) ? undefined : await systemProxy();
    return project.call('neural.install', { source, proxy }, job);
  }

  /** Leaving a project stops its import, so the person is asked first. */
  private async mayLeave(): Promise<boolean> {
    const [running] = this.imports;
    return !running || confirmStoppingImport(this.window, running.corpus);
  }

  private send(command: Command): void {
    sendEvent(this.window.webContents, { type: 'command', command });
  }

  private show(state: ShellState): void {
    if (this.window.isDestroyed()) return;
    const changed = JSON.stringify(state) !== JSON.stringify(this.state);
    this.state = state;
    sendEvent(this.window.webContents, { type: 'state', state });
    // Replacing the menu would close it under the pointer.
    if (!changed) return;
    this.window.setTitle(state.project ? `${state.project.name} — Headword` : 'Headword');
    this.window.setRepresentedFilename(state.project?.path ?? '');
    this.updateMenu();
  }

  private updateMenu(): void {
    Menu.setApplicationMenu(buildMenu(this.state, this.canExport, (command) => this.send(command)));
  }
}
