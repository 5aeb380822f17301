import { markup, type Markup } from './markup';

export interface Column<Row> {
  heading: string;
  numeric?: boolean;
  cell: (row: Row) => string;
}

export function table<Row>(columns: Column<Row>[], rows: Row[]): Markup {
  const align = (numeric: boolean | undefined): Markup => (numeric ? markup` class="number"` : markup``);
  const head = columns.map(
    ({ heading, numeric }) => markup`<th scope="col"${align(numeric)}>${heading}</th>`,
  );
  const body = rows.map(
    (row) =>
      markup`<tr>${columns.map(({ cell, numeric }) => markup`<td${align(numeric)}>${cell(row)}</td>`)}</tr>\n`,
  );
  return markup`<table>\n<thead><tr>${head}</tr></thead>\n<tbody>\n${body}</tbody>\n</table>\n`;
}
