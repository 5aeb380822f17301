import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { exportTable } from './exporting';

export const RESULT_TASKS = {
  writeTable: ({ table, path }: Parsed<'table.export'>, { project }: TaskContext): Promise<null> =>
    exportTable(project, path, table),
};
