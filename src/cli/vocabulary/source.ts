import { basename } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { Failure } from '../../contract/jobs';
import { webAddress, type VocabularyImport, type VocabularySummary } from '../../contract/vocabulary';
import { toFailure } from '../../workbench/failures';
import { tagOf } from '../../workbench/vocabulary/importing';
import { quoteList } from '../../workbench/wording';
import { wrongCall } from '../exit-codes';
import { addReadingOptions, type ReadingOptions } from '../options';
import { withSession, type Session } from '../session';
import { say } from '../terminal';

export interface FileOptions extends ReadingOptions {
  base?: string;
}

export interface SourceOptions extends FileOptions {
  project?: string;
}

/** Refuses an option's value in the workbench's own words, before any work starts. */
export const parserFor =
  <Value>(parse: (written: string) => Value) =>
  (written: string): Value => {
    try {
      return parse(written);
    } catch (error) {
      throw new InvalidArgumentError(toFailure(error).message);
    }
  };

export const addFileOptions = (command: Command, language: string): Command =>
  addReadingOptions(command, new Option('--language <tag>', language).argParser(parserFor(tagOf))).option(
    '--base <uri>',
    'what relative IRIs resolve against, and what the URIs made for a file without any start with',
    parserFor(webAddress.parse),
  );

/** Adds VOCABULARY, and the options that say where it is and how to read it. */
export const addSource = (command: Command, language: string): Command =>
  addFileOptions(
    command
      .argument('<vocabulary>', 'a vocabulary of the project or, without --project, a file')
      .option('--project <file>', 'the project that holds the vocabulary'),
    language,
  );

export function warn(warnings: string[]): void {
  for (const warning of warnings) say(`warning: ${warning}`);
}

export async function importFile(
  session: Session,
  path: string,
  name: string,
  { base, language, encoding }: FileOptions,
): Promise<VocabularyImport> {
  const report = await session.call('vocabulary.import', { path, name, base, language, encoding });
  warn(report.warnings);
  return report;
}

/** Letter case is ignored, unless two names differ in nothing else. */
export const named = <Item extends { name: string }>(all: Item[], name: string): Item | undefined =>
  all.find((each) => each.name === name) ??
  all.find((each) => each.name.toLowerCase() === name.toLowerCase());

/** Works on a vocabulary of the project or, where there is no project, on a file read into a temporary one. */
export function withVocabulary(
  given: string,
  options: SourceOptions,
  work: (session: Session, vocabulary: VocabularySummary) => Promise<void>,
): Promise<void> {
  if (options.project !== undefined && (options.base ?? options.encoding) !== undefined) {
    const message = '--base and --encoding say how to read a file, so they cannot be used with --project.';
    throw wrongCall(message);
  }
  return withSession({ ...options, create: false }, async (session) =>
    work(
      session,
      options.project === undefined
        ? (await importFile(session, given, nameOfFile(given), options)).vocabulary
        : await findVocabulary(session, given),
    ),
  );
}

export const nameOfFile = (path: string): string =>
  basename(path)
    .replace(/\.[^.]*(\.gz)?$/i, '')
    .trim()
    .slice(0, 150) || 'vocabulary';

export async function findVocabulary(session: Session, name: string): Promise<VocabularySummary> {
  const all = await session.call('vocabulary.list', {});
  const vocabulary = named(all, name.trim());
  if (vocabulary) return vocabulary;
  const known = all.length > 0 ? `It has ${quoteList(all.map((each) => each.name))}.` : 'It has none.';
  throw new Failure({ kind: 'input', message: `The project has no vocabulary named “${name}”. ${known}` });
}
