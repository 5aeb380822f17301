import { Option } from 'commander';
import type { Table } from '../contract/results';
import { csvPieces, jsonLinesPieces } from '../workbench/table-text';
import { formatTable, type Column } from './terminal';

const FORMATS = ['table', 'csv', 'jsonl'] as const;
export type Format = (typeof FORMATS)[number];

type Value = string | number | string[];

/** How rows are shown. The fields are CSV's columns and JSON's keys. */
export interface Layout<Row> {
  fields: (keyof Row & string)[];
  columns: Column<Row>[];
}

export const formatOption = (): Option =>
  new Option('--format <format>', 'of standard output').choices(FORMATS).default('table');

export const tableAs = (format: 'csv' | 'jsonl', table: Table): string =>
  [...(format === 'csv' ? csvPieces : jsonLinesPieces)(table)].join('');

export function formatRows<Row extends { [Name in keyof Row]: Value }>(
  format: Format,
  { fields, columns }: Layout<Row>,
  rows: Row[],
): string {
  if (format === 'table') return rows.length > 0 ? formatTable(columns, rows) : '';
  if (format === 'jsonl') return rows.map((row) => `${JSON.stringify(row, fields)}\n`).join('');
  const cell = (value: Value): string | number => (Array.isArray(value) ? value.join(' ') : value);
  const cells = rows.map((row) => fields.map((field) => cell(row[field])));
  return tableAs('csv', { columns: fields, rows: cells });
}
