import { realpath, stat } from 'node:fs/promises';
import { isProjectPath } from '../contract/conventions';
import { InputError } from '../core/errors';

/** Refuses to export over the project or its log, under any name, or over what is named as a project. */
export async function spareProject(project: string, path: string): Promise<void> {
  const [target, ...own] = await Promise.all(
    [path, project, `${project}-wal`, `${project}-shm`].map((file) =>
      stat(file, { bigint: true }).catch(() => null),
    ),
  );
  const names = [path, await realpath(path).catch(() => path)];
  if (
    names.some((name) => isProjectPath(name.replace(/-(wal|shm|journal)$/, ''))) ||
    (target && own.some((file) => file?.dev === target.dev && file.ino === target.ino))
  )
    throw new InputError(`${path} names a project, which an export never replaces. Choose another name.`);
}
