import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Condition } from '../contract/documents';

export interface ReadingOptions {
  language?: string;
  encoding?: string;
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

export function parseTablePath(path: string): string {
  if (!/\.(csv|jsonl)$/i.test(path)) throw new InvalidArgumentError('Its name must end in .csv or .jsonl.');
  return path;
}
