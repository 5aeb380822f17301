import { InputError } from '../../core/errors';
import { LIMITS, TOO_MANY_COLUMNS } from '../../core/limits';
import type { ColumnChoices } from '../fields/columns';
import { cellText, RowSplitter } from './csv-rows';
import { type HeaderPlace, scoreRows } from '../records/table';
import type { Line } from '../files/text';

export interface Header extends HeaderPlace {
  separator: string;
}

export const SEPARATORS = [',', ';', '\t', '|'];
/** For a table of one column, whose cells may hold any of the separators unquoted. */
export const NO_SEPARATOR = '\x1f';
const SEPARATOR_LINE = /^"?sep=([^"])"?[,;\t ]*$/i;
const LONGEST_HEADER = 200_000;

/** The separator that Excel's `sep=;` line names, if this is one. */
export const statedSeparator = (line: Line | undefined): string | undefined =>
  SEPARATOR_LINE.exec(line?.text ?? '')?.[1];

/** Finds the row and separator that give the most recognised column names, or else the likeliest. Null where there are no rows. */
export function findHeader(opening: Line[], choices?: ColumnChoices): Header | null {
  const stated = statedSeparator(opening.find(({ text }) => text?.trim()));
  const lines = opening
    .filter((line) => !statedSeparator(line))
    .map(({ number, text }) => ({ number, text: text?.slice(0, LONGEST_HEADER) ?? null }));
  const rows = (stated ? [stated] : SEPARATORS).flatMap((separator) =>
    scoreRows(
      [...new RowSplitter(separator).rows(lines, true)].flatMap((row) => {
        const names = 'cells' in row ? row.cells.map(cellText).filter(Boolean) : [];
        if (!('cells' in row) || names.length === 0) return [];
        return [{ separator, line: row.line, names, width: row.cells.length }];
      }),
      choices,
    ),
  );
  if (lines.every(({ text }) => text !== null && /^[\s,;|]*$/.test(text))) return null;

  rows.sort(
    (a, b) => b.score - a.score || b.names.length - a.names.length || a.line - b.line || b.width - a.width,
  );
  let best = rows.at(0);
  if (!best)
    throw new InputError('The file has no readable header row: a quote is not closed, or it is too long.');
  if (best.score === 0) {
    const least = Math.min(best.names.length, 2);
    const likeliest = rows.filter(({ names }) => names.length >= least);
    const { separator } = likeliest.reduce((a, b) => (b.line < a.line ? b : a));
    best = rows.find((row) => row.separator === separator) ?? best;
  }
  if (best.width > LIMITS.columns) throw new InputError(TOO_MANY_COLUMNS);
  const above = rows.find(
    (row) =>
      row.separator === best.separator && row.line < best.line && row.names.length >= best.names.length,
  );
  return {
    separator: best.width > 1 ? best.separator : NO_SEPARATOR,
    line: best.line,
    fullRowAbove: above?.line,
  };
}
