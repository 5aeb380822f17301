import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Condition } from '../contract/documents';
import { columnUse, dateOrder, type ColumnUse, type DateOrder } from '../contract/importing';

export interface ReadingOptions {
  language?: string;
  encoding?: string;
  column?: [string, ColumnUse][];
  dateOrder?: DateOrder;
  /** False with --no-references. */
  references?: boolean;
  workers?: number;
}

export function addReadingOptions(
  command: Command,
  language: Option = new Option(
    '--language <tag>',
    'the language of the documents read; turns detection off',
  ),
): Command {
  return command
    .addOption(language)
    .option('--encoding <name>', 'the encoding of files that are not Unicode, such as windows-1252')
    .option('--workers <n>', 'how many threads to work on (default: one for each core)', parseWorkers);
}

/** For every command that may read documents. */
export function addDocumentOptions(command: Command): Command {
  return addReadingOptions(command)
    .option(
      '--column <name=use>',
      `what a column is for: ${columnUse.options.join(', ')}; repeatable`,
      collectColumn,
    )
    .addOption(
      new Option('--date-order <order>', 'how dates such as 07/03/2019 are written').choices(
        dateOrder.options,
      ),
    )
    .option('--no-references', 'leave out the list of references that ends a full text');
}

function collectColumn(written: string, earlier: [string, ColumnUse][] = []): [string, ColumnUse][] {
  const equals = written.lastIndexOf('=');
  const use = columnUse.safeParse(written.slice(equals + 1).toLowerCase()).data;
  if (equals < 1 || !use)
    throw new InvalidArgumentError(`Write NAME=USE, where USE is one of ${columnUse.options.join(', ')}.`);
  return [...earlier, [written.slice(0, equals), use]];
}

function parseWorkers(value: string): number {
  if (!/^[1-9]\d?$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1 to 99.');
  return Number(value);
}

/** What is not a number becomes NaN, for the contract to refuse in its own words. */
export const parseNumber = (value: string): number => (value.trim() === '' ? NaN : Number(value));

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function collectCondition(written: string, earlier: Condition[] = []): Condition[] {
  const equals = written.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write FIELD=VALUE, such as year=2017..2019.');
  return [...earlier, { field: written.slice(0, equals), value: written.slice(equals + 1) }];
}

/** Takes a path that ends in one of two or more extensions. */
export const pathEndingIn =
  (...extensions: string[]) =>
  (path: string): string => {
    if (extensions.some((extension) => path.toLowerCase().endsWith(extension))) return path;
    const others = extensions.slice(0, -1).join(', ');
    throw new InvalidArgumentError(`Its name must end in ${others} or ${extensions.at(-1)}.`);
  };
