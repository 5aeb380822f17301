import type { ProjectNews } from '../contract/backups';
import { Failure, type JobOptions } from '../contract/jobs';
import type { WorkbenchCall, WorkbenchInput, WorkbenchOutputs } from '../contract/workbench';
import { startAutomaticBackups } from './automatic-backups';
import { CLOSED, HostProcess } from './host-process';

export const isDamage = (error: unknown): boolean => error instanceof Failure && error.kind === 'damaged';

/**
 * A project and the process that works on it. If that process dies, the next call starts another.
 * Waiting for a call means that a project which kills its process cannot cause a loop of restarts.
 */
export class OpenProject {
  readonly path: string;
  private host: Promise<HostProcess> | undefined;
  private closed = false;
  private isKnownDamaged = false;
  private stopBackups: (() => void) | undefined;
  private readonly tell: (news: ProjectNews) => void;

  static async open(
    path: string,
    options: { create: boolean },
    tell: (news: ProjectNews) => void,
  ): Promise<OpenProject> {
    const project = new OpenProject(path, tell);
    await project.connect(options.create);
    project.stopBackups = startAutomaticBackups(() => project.backUpIfDue(), tell);
    return project;
  }

  private constructor(path: string, tell: (news: ProjectNews) => void) {
    this.path = path;
    this.tell = tell;
  }

  async call<Name extends WorkbenchCall>(
    name: Name,
    input: WorkbenchInput<Name>,
    job: JobOptions = {},
  ): Promise<WorkbenchOutputs[Name]> {
    if (this.closed) throw new Failure(CLOSED);
    try {
      const host = await this.connect(false);
      return (await host.call(name, input, job)) as WorkbenchOutputs[Name];
    } catch (error) {
      if (isDamage(error) && !this.isKnownDamaged) {
        this.isKnownDamaged = true;
        this.tell({ kind: 'damaged', path: this.path });
      }
      throw error;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    this.stopBackups?.();
    const host = await this.host?.catch(() => undefined);
    await host?.close();
  }

  /** Only between jobs, so that it slows none, and never by starting a process that has died. */
  private async backUpIfDue(): Promise<void> {
    if ((await this.host)?.isIdle) await this.call('backups.makeIfDue', {});
  }

  private connect(create: boolean): Promise<HostProcess> {
    if (this.host) return this.host;
    const forget = (): void => (this.host = undefined);
    this.host = HostProcess.start(this.path, create, () => this.tell({ kind: 'changed-elsewhere' }));
    this.host.then((host) => host.exited).then(forget, forget);
    return this.host;
  }
}
