import { readFile, rename, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import type { RecentProject } from '../contract/shell';
import { exists, projectFile } from './project-files';

const LIMIT = 10;

/** The latest projects, newest first. The list is a convenience, so losing it never stops any work. */
export class RecentProjects {
  private readonly file: string;
  private paths: Promise<string[]>;

  constructor(file: string) {
    this.file = file;
    this.paths = readFile(file, 'utf8')
      .then((text) => z.array(z.string()).parse(JSON.parse(text)))
      .catch(() => []);
  }

  /** A missing file stays listed, since its drive may only be unplugged. */
  async list(): Promise<RecentProject[]> {
    const describe = async (path: string): Promise<RecentProject> => ({
      ...projectFile(path),
      missing: !(await exists(path)),
    });
    return Promise.all((await this.paths).map(describe));
  }

  add(path: string): Promise<void> {
    return this.change((paths) => [path, ...paths.filter((other) => other !== path)].slice(0, LIMIT));
  }

  forget(path: string): Promise<void> {
    return this.change((paths) => paths.filter((other) => other !== path));
  }

  private async change(edit: (paths: string[]) => string[]): Promise<void> {
    this.paths = this.paths.then(edit).then(async (paths) => {
      try {
        await writeFile(`${this.file}.new`, JSON.stringify(paths, null, 2));
        await rename(`${this.file}.new`, this.file);
      } catch (error) {
        console.warn(`The list of recent projects was not saved: ${String(error)}`);
      }
      return paths;
    });
    await this.paths;
  }
}
