import { basename, join, resolve } from 'node:path';
import { Failure, type JobOptions } from '../contract/jobs';
import type { ProjectFile, ShellState } from '../contract/shell';
import { OpenProject } from './open-project';
import { exists, projectFile, withProjectExtension } from './project-files';
import { RecentProjects } from './recent-projects';
import { prepareSample } from './sample';

/** Which project is open, and every way of changing that. */
export class Projects {
  private readonly userData: string;
  private readonly onChange: (state: ShellState) => void;
  private readonly mayLeave: () => Promise<boolean>;
  private readonly recent: RecentProjects;
  private project: OpenProject | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(userData: string, onChange: (state: ShellState) => void, mayLeave: () => Promise<boolean>) {
    this.userData = userData;
    this.onChange = onChange;
    this.mayLeave = mayLeave;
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
    return this.switchTo(resolve(path), { create: false });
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
      const next = this.project?.path === path ? this.project : await OpenProject.open(path, options);
      try {
        await prepare?.(next);
      } catch (error) {
        if (next !== this.project) await next.close();
        throw error;
      }
      await this.recent.add(path);
      await this.replace(next);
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
