import { extname } from 'node:path';
import type { BrowsingOutputs, ExportedDocument } from '../../contract/browsing';
import { documentCells, documentColumns, documentLine } from '../../contract/document-table';
import type { Cell } from '../../contract/results';
import { LONGEST_CELL } from '../../formats/tables/sheets';
import type { Project } from '../../project/project';
import { exportFile, exportTable } from '../results/exporting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { counted, formatNumber } from '../wording';
import { listDocuments } from './list-documents';

export function recordOf({ documents }: Project, number: number): ExportedDocument | undefined {
  const document = documents.read(number);
  if (!document) return undefined;
  const { id, title, text, date, language, keywords, subjects, fields } = document;
  return { id, title, text, date, language, keywords, subjects, fields };
}

export async function exportDocuments(
  { set, order, path }: Parsed<'documents.export'>,
  { project, stage }: TaskContext,
): Promise<BrowsingOutputs['documents.export']> {
  const numbers = listDocuments(project, set, order);
  const progress = stage('Exporting');
  const extension = extname(path).toLowerCase();
  const records = numbers.values().flatMap((number, index) => {
    progress(index / numbers.length);
    const record = recordOf(project, number);
    return record ? [record] : [];
  });

  let cut = 0;
  if (extension === '.jsonl') {
    await exportFile(path, records.map(documentLine));
  } else {
    const fieldNames = project.fields.writtenNames(numbers);
    const rows = records.map((record) => {
      const cells = documentCells(record, fieldNames);
      if (extension === '.xlsx' && cells.some(isTooLong)) cut++;
      return cells;
    });
    await exportTable(path, { columns: documentColumns(fieldNames), rows });
  }
  const warning = `A cell in Excel holds ${formatNumber(LONGEST_CELL)} characters, so ${counted(cut, 'document')} had to be cut short. JSON Lines keeps everything.`;
  return { documents: numbers.length, warning: cut > 0 ? warning : null };
}

const isTooLong = (cell: Cell): boolean => [cell].flat().join('; ').length > LONGEST_CELL;
