import type { ReactNode } from 'react';
import type { Table } from '../../../contract/results';
import { allRows } from '../../bridge/all-rows';
import { call, save } from '../../bridge/call';
import { ExportMenu } from '../../components/results/ExportMenu';
import type { DocumentList } from './DocumentBrowser';

const COPIED = ['id', 'title', 'date', 'language', 'words'] as const;

/** A file gets the whole documents, and the clipboard their headings. */
export function ExportDocuments({
  list,
  isDisabled,
}: {
  list: DocumentList;
  isDisabled: boolean;
}): ReactNode {
  async function headings(): Promise<Table> {
    const rows = await allRows((page) => call('documents.page', { ...list, ...page }));
    return { columns: [...COPIED], rows: rows.map((row) => COPIED.map((part) => row[part])) };
  }
  return (
    <ExportMenu
      name={list.set.corpus}
      isDisabled={isDisabled}
      table={headings}
      saveTable={async (dialog) => {
        const saved = await save('documents.export', list, dialog);
        return saved && { path: saved.path, warning: saved.result.warning };
      }}
    />
  );
}
