import { basename, join, resolve } from 'node:path';
import type { ProjectNews } from '../contract/backups';
import { Failure, type JobOptions } from '../contract/jobs';
import type { ProjectFile, ShellOutputs, ShellState } from '../contract/shell';
import { BackupFolder, restoreBackup } from '../workbench/backups/restoring';
import { synchronisingService } from '../workbench/backups/synchronised-folder';
import { toFailure } from '../workbench/failures';
import { isDamage, OpenProject } from './open-project';
import { exists, projectFile, withProjectExtension } from './project-files';
import { RecentProjects } from './recent-projects';
import { prepareSample } from './sample';

/** Which project is open, and every way of changing that. */
export class Projects {
  private readonly userData: string;
  private readonly onChange: (state: ShellState) => void;
  private readonly mayLeave: () => Promise<boolean>;
  private readonly tell: (news: ProjectNews) => void;
  private readonly recent: RecentProjects;
  private project: OpenProject | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    userData: string,
    onChange: (state: ShellState) => void,
    mayLeave: () => Promise<boolean>,
    tell: (news: ProjectNews) => void,
  ) {
    this.userData = userData;
    this.onChange = onChange;
    this.mayLeave = mayLeave;
    this.tell = tell;
    this.recent = new RecentProjects(join(userData, 'recent-projects.json'));
  }

  get current(): OpenProject {
    if (!this.project) throw new Failure({ kind: 'usage', message: 'No project is open.' });
    return this.project;
  }

  async create(chosenPath: string): Promise<ProjectFile> {
    const path = withProjectExtension(chosenPath);
    if (await exists(path)) {
      const message = `“${basename(path)}” already exists, and was left as it is. Choose another name, or open that file instead.`;
      throw new Failure({ kind: 'input', message });
    }
    return this.switchTo(path, { create: true });
  }

  async open(path: string): Promise<ProjectFile> {
    if (!(await exists(path))) {
      const message = `There is no file at ${path}. If it was moved or renamed, find it with File ▸ Open Project.`;
      throw new Failure({ kind: 'input', message });
    }
    const original = BackupFolder.projectOf(resolve(path));
    if (original) throw this.offerBackups({ kind: 'backup-opened', path: original });
    return this.switchTo(resolve(path), { create: false }).catch((error: unknown) => {
      throw isDamage(error) ? this.offerBackups({ kind: 'damaged', path: resolve(path) }) : error;
    });
  }

  backupsOf(path: string): ShellOutputs['project.backups'] {
    const folder = new BackupFolder(path);
    return { folder: folder.path, backups: folder.list() };
  }

  async restore(path: string, backup: string, job: JobOptions): Promise<ProjectFile> {
    const restored = await restoreBackup(path, backup, job).catch((error: unknown) => {
      throw toFailure(error);
    });
    return this.switchTo(restored, { create: false });
  }

  openSample(job: JobOptions): Promise<ProjectFile> {
    const path = join(this.userData, withProjectExtension('Sample'));
    return this.switchTo(path, { create: true }, (project) => prepareSample(project, job));
  }

  close(): Promise<void> {
    return this.inTurn(() => this.replace(undefined));
  }

  async forget(path: string): Promise<void> {
    await this.recent.forget(path);
    await this.announce();
  }

  async announce(): Promise<void> {
    const recent = await this.recent.list();
    this.onChange({ project: this.project ? projectFile(this.project.path) : null, recent });
  }

  /** The offer takes the place of an error message, so the call ends as if cancelled. */
  private offerBackups(news: ProjectNews): Failure {
    this.tell(news);
    return new Failure({ kind: 'cancelled', message: 'Cancelled.' });
  }

  /** The project that is open stays so until the next one is known to be good. */
  private async switchTo(
    path: string,
    options: { create: boolean },
    prepare?: (project: OpenProject) => Promise<void>,
  ): Promise<ProjectFile> {
    if (this.project?.path !== path && !(await this.mayLeave())) {
      throw new Failure({ kind: 'cancelled', message: 'Cancelled.' });
    }
    return this.inTurn(async () => {
      const next =
        this.project?.path === path ? this.project : await OpenProject.open(path, options, this.tell);
      try {
        await prepare?.(next);
      } catch (error) {
        if (next !== this.project) await next.close();
        throw error;
      }
      await this.recent.add(path);
      await this.replace(next);
      const service = await synchronisingService(path);
      if (service) this.tell({ kind: 'synchronised', path, service });
      return projectFile(path);
    });
  }

  private async replace(next: OpenProject | undefined): Promise<void> {
    const previous = this.project;
    // Closed first, so that a late call from the old project's screens cannot reach the new one.
    if (previous !== next) await previous?.close();
    this.project = next;
    await this.announce();
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
