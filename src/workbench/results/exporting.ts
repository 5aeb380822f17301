import { tableFile, type Table } from '../../formats/tables/table-writers';
import { writeWhole, type Pieces } from '../../formats/write-whole';

export async function exportFile(path: string, content: string | Uint8Array | Pieces): Promise<null> {
  await writeWhole(path, content);
  return null;
}

export async function exportTable(path: string, table: Table): Promise<null> {
  return await exportFile(path, await tableFile(table, path));
}
