import type { Table } from '../../../contract/results';
import { save } from '../../bridge/call';
import type { Action } from '../ActionMenu';
import { copyText } from '../copy-text';
import { counted, fileName } from '../format';
import { useNotices } from '../Notices';
import { pictureOf, toPng, type Chart } from './chart-picture';
import { tableText } from './table-text';

export type SaveDialog = Parameters<typeof save>[2];

interface Saved {
  path: string;
  /** What the file could not hold. */
  warning?: string | null;
}

export interface Exportable {
  /** Suggested as the file's name. */
  name: string;
  table?: () => Table | Promise<Table>;
  /** For a table that the workbench writes itself. `table` then serves only the clipboard. */
  saveTable?: (dialog: SaveDialog) => Promise<Saved | null>;
  chart?: () => Chart;
}

const TABLE_TYPES = [
  { name: 'CSV', extensions: ['csv'] },
  { name: 'Excel', extensions: ['xlsx'] },
  { name: 'JSON Lines', extensions: ['jsonl'] },
];

/** The ways out for a table and for a chart, as sections of a menu. */
export function useExports({ name, table, saveTable, chart }: Exportable): Action[][] {
  const { attempt, tell } = useNotices();

  function saving(
    what: 'table' | 'chart',
    type: SaveDialog['type'],
    write: (dialog: SaveDialog) => Promise<Saved | null>,
  ): Action {
    const dialog = { title: `Export the ${what}`, suggestedName: name.slice(0, 200), type };
    const run = async (): Promise<void> => {
      const saved = await attempt(`The ${what} was not exported`, write(dialog));
      if (saved) tell(`Exported to ${fileName(saved.path)}. ${saved.warning ?? ''}`.trim());
    };
    return { label: `${what === 'table' ? 'Table' : 'Chart'} as ${type.name}…`, run: () => void run() };
  }

  function tableActions(read: NonNullable<Exportable['table']>): Action[] {
    const write: typeof saveTable =
      saveTable ?? (async (dialog) => await save('table.export', { table: await read() }, dialog));
    const copy = async (): Promise<void> => {
      const whole = await read();
      copyText(tableText(whole));
      tell(`Copied ${counted(whole.rows.length, 'row')}.`);
    };
    return [
      ...TABLE_TYPES.map((type) => saving('table', type, write)),
      { label: 'Copy the table', run: () => void attempt('The table was not copied', copy()) },
    ];
  }

  const chartActions = (read: () => Chart): Action[] => [
    saving('chart', { name: 'SVG', extensions: ['svg'] }, async (dialog) => {
      return await save('file.export', { content: pictureOf(read()).svg }, dialog);
    }),
    saving('chart', { name: 'PNG', extensions: ['png'] }, async (dialog) => {
      return await save('file.export', { content: await toPng(pictureOf(read())) }, dialog);
    }),
  ];

  return [table ? tableActions(table) : [], chart ? chartActions(chart) : []];
}
