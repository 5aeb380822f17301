import { tableFile, type Table } from '../../formats/tables/table-writers';
import { writeWhole, type Pieces } from '../../formats/write-whole';
import type { Project } from '../../project/project';
import { spareProject } from './spare-project';

/** Writes a file whole or not at all, and never over a project. */
export async function exportFile(
  project: Project,
  path: string,
  content: string | Uint8Array | Pieces,
): Promise<null> {
  await spareProject(project, path);
  await writeWhole(path, content);
  return null;
}

export async function exportTable(project: Project, path: string, table: Table): Promise<null> {
  return await exportFile(project, path, await tableFile(table, path));
}
