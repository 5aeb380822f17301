import type { Cell, Table } from '../../../contract/results';

function cellText(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const text = [cell ?? ''].flat().join('; ').replace(/\s+/g, ' ').trim();
  if (/^[=+\-@]/.test(text)) return `'${text}`;
  // A spreadsheet would take off the quotes, and might then find a formula.
  return text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Lines of tab-separated cells, which paste into a spreadsheet as a table and never as formulas. */
export const tableText = ({ columns, rows }: Table): string =>
  [columns, ...rows].map((row) => row.map(cellText).join('\t')).join('\n');
