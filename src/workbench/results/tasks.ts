import type { Parsed } from '../use-case';
import { exportTable } from './exporting';

export const RESULT_TASKS = {
  writeTable: ({ table, path }: Parsed<'table.export'>): Promise<null> => exportTable(path, table),
};
