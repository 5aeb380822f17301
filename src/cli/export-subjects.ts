import { Option, type Command } from 'commander';
import type { DocumentSet } from '../contract/documents';
import type { Suggesting } from '../contract/indexing';
import {
  DEFAULT_SUGGESTIONS,
  dspaceColumn,
  sourceCode,
  SUBJECT_FORMAT_IDS,
  SUBJECT_FORMATS,
  type SubjectFormat,
} from '../contract/subject-export';
import { tagOf } from '../workbench/vocabulary/importing';
import { counted } from '../workbench/wording';
import { EXIT, wrongCall } from './exit-codes';
import { findSubjectModel } from './indexing-options';
import { collect, parseNumber, type ReadingOptions } from './options';
import type { Session } from './session';
import { say } from './terminal';
import { findVocabulary, importFile, nameOfFile, parserFor, warn } from './vocabulary/source';

const GROUP = 'Subjects, instead of whole documents:';

export interface SubjectOptions extends ReadingOptions {
  project?: string;
  output?: string;
  vocabulary?: string[];
  model?: string[];
  as?: SubjectFormat;
  suggest?: boolean;
  embeddings?: boolean;
  threshold?: number;
  k?: number;
  onlyGained?: boolean;
  labelLanguage?: string;
  sourceCode?: string;
  dspaceColumn?: string;
  rows?: 'subject' | 'document';
}

const OPTIONS = [
  new Option(
    '--vocabulary <name>',
    'write its subjects to --output (repeatable); without --project, a file',
  ).argParser(collect),
  new Option('--model <name>', 'add this model’s suggestions, unreviewed (repeatable)').argParser(collect),
  new Option('--suggest', 'add suggestions from labels, unreviewed, for a vocabulary with no --model'),
  new Option('--no-embeddings', 'with --suggest, match labels by spelling alone'),
  new Option(
    '--threshold <x>',
    `add unreviewed suggestions with at least this score (default: ${DEFAULT_SUGGESTIONS.threshold})`,
  ).argParser(parseNumber),
  new Option(
    '-k <n>',
    `the most suggestions for a document (default: ${DEFAULT_SUGGESTIONS.most})`,
  ).argParser(parseNumber),
  new Option('--as <format>', 'where the extension of --output does not tell').choices(SUBJECT_FORMAT_IDS),
  new Option('--only-gained', 'only the documents that gain a subject'),
  new Option('--label-language <tag>', 'of the labels (default: each vocabulary’s own)').argParser(
    parserFor(tagOf),
  ),
  new Option(
    '--source-code <code>',
    'what MARC calls the vocabulary, such as lcsh or stw; remembered',
  ).argParser(parserFor(sourceCode.parse)),
  new Option('--dspace-column <name>', 'such as dc.subject.lcsh[en]').argParser(
    parserFor(dspaceColumn.parse),
  ),
  new Option('--rows <each>', 'what a table has a row for (default: subject)').choices([
    'subject',
    'document',
  ]),
];

export function addSubjectOptions(command: Command): void {
  for (const option of OPTIONS) command.addOption(option.helpGroup(GROUP));
}

/** Where the subjects go and in which format, or null where the call is for whole documents. */
export function subjectTarget(options: SubjectOptions): { path: string; as: SubjectFormat } | null {
  const { vocabulary, model, output: path } = options;
  if (!vocabulary && !model) {
    const stray = OPTIONS.find((option) =>
      option.negate ? options.embeddings === false : option.attributeName() in options,
    );
    if (stray)
      throw wrongCall(`${stray.long ?? stray.short} is for subjects, so it needs --vocabulary or --model.`);
    return null;
  }
  if (path === undefined) throw wrongCall('Subjects are written to a file. Name it with --output.');
  if (model && options.project === undefined)
    throw wrongCall('A model is in a project. Name it with --project.');
  const as =
    options.as ??
    SUBJECT_FORMAT_IDS.find((id) => path.toLowerCase().endsWith(`.${SUBJECT_FORMATS[id].extension}`));
  if (as) return { path, as };
  throw wrongCall(
    'End --output in .mrc, .xml, .ris, .csv, .xlsx, .jsonl, .tsv or .zip, or name the format with --as.',
  );
}

export async function exportSubjects(
  session: Session,
  set: DocumentSet,
  target: { path: string; as: SubjectFormat },
  options: SubjectOptions,
): Promise<void> {
  const {
    threshold,
    k,
    suggest,
    labelLanguage: language,
    dspaceColumn: column,
    rows: rowFor,
    onlyGained,
  } = options;
  const from: Suggesting[] = [];
  for (const name of new Set(options.model)) {
    const { id, vocabulary } = await findSubjectModel(session, name);
    from.push({ vocabulary, model: id });
  }
  const ids: number[] = [];
  for (const given of new Set(options.vocabulary)) {
    const { id } =
      options.project === undefined
        ? (await importFile(session, given, nameOfFile(given), options)).vocabulary
        : await findVocabulary(session, given);
    ids.push(id);
    if (suggest && !from.some(({ vocabulary }) => vocabulary === id))
      from.push({ vocabulary: id, model: null, embeddings: options.embeddings });
  }
  const vocabularies = [...new Set([...ids, ...from.map(({ vocabulary }) => vocabulary)])];
  if (options.sourceCode !== undefined) {
    if (vocabularies.length > 1)
      throw wrongCall('--source-code is for one vocabulary at a time. It is remembered.');
    await session.call('subjects.setSourceCode', { vocabulary: vocabularies[0], code: options.sourceCode });
  }
  const suggestions =
    from.length > 0 || (threshold ?? k) !== undefined
      ? { threshold: threshold ?? DEFAULT_SUGGESTIONS.threshold, most: k ?? DEFAULT_SUGGESTIONS.most, from }
      : null;

  const request = { ...target, set, vocabularies, suggestions, language, column, rowFor, onlyGained };
  const { numbers, added, errors, warnings } = await session.call('subjects.export', request);
  warn(warnings);
  for (const error of errors) say(`error: ${error}`);
  if (errors.length > 0) process.exitCode = EXIT.failed;
  say(
    `Exported ${counted(numbers.length, 'document')}, with ${counted(added, 'new subject')}, to ${target.path}.`,
  );
  if (added > 0) return;
  if (from.length === 0) say('note: To add suggestions without review, give --model or --suggest.');
  else
    say(`note: No new suggestion scores ${suggestions?.threshold} or more. A lower --threshold takes more.`);
}
