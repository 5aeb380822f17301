import { Failure, type JobOptions } from '../contract/jobs';
import type { WorkbenchCall, WorkbenchInput, WorkbenchOutputs } from '../contract/workbench';
import { CLOSED, HostProcess } from './host-process';

/**
 * A project and the process that works on it. If that process dies, the next call starts another.
 * Waiting for a call means that a project which kills its process cannot cause a loop of restarts.
 */
export class OpenProject {
  readonly path: string;
  private host: Promise<HostProcess> | undefined;
  private closed = false;

  static async open(path: string, options: { create: boolean }): Promise<OpenProject> {
    const project = new OpenProject(path);
    await project.connect(options.create);
    return project;
  }

  private constructor(path: string) {
    this.path = path;
  }

  async call<Name extends WorkbenchCall>(
    name: Name,
    input: WorkbenchInput<Name>,
    job: JobOptions = {},
  ): Promise<WorkbenchOutputs[Name]> {
    if (this.closed) throw new Failure(CLOSED);
    const host = await this.connect(false);
    return (await host.call(name, input, job)) as WorkbenchOutputs[Name];
  }

  async close(): Promise<void> {
    this.closed = true;
    const host = await this.host?.catch(() => undefined);
    await host?.close();
  }

  private connect(create: boolean): Promise<HostProcess> {
    if (this.host) return this.host;
    const forget = (): void => (this.host = undefined);
    this.host = HostProcess.start(this.path, create);
    this.host.then((host) => host.exited).then(forget, forget);
    return this.host;
  }
}
