import { stat } from 'node:fs/promises';
import { isProjectPath } from '../../contract/conventions';
import { InputError } from '../../core/errors';

/** Refuses to export over the project or its log, under any name, or over what is named as a project. */
export async function spareProject(project: { path: string }, path: string): Promise<void> {
  const [target, ...own] = await Promise.all(
    [path, project.path, `${project.path}-wal`, `${project.path}-shm`].map((file) =>
      stat(file, { bigint: true }).catch(() => null),
    ),
  );
  if (
    isProjectPath(path) ||
    (target && own.some((file) => file?.dev === target.dev && file.ino === target.ino))
  )
    throw new InputError(`${path} names a project, which an export never replaces. Choose another name.`);
}
