import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { Condition } from '../contract/documents';
import {
  candidateSource,
  methodId,
  selectionSettings,
  type Context,
  type SelectionSettings,
} from '../contract/selection';
import { formatOption, type Format } from './listing';
import {
  addDocumentOptions,
  collect,
  collectCondition,
  parseNumber,
  pathEndingIn,
  type ReadingOptions,
} from './options';
import { withSavedFilter } from './saved-filter';
import { corpusNameOf, withSession, type Session } from './session';
import { say } from './terminal';

export interface SelectionOptions extends ReadingOptions {
  project?: string;
  where?: Condition[];
  search?: string;
  filter?: string;
  context?: string;
  contextSearch?: string;
  contextFilter?: string;
  contextWhere?: Condition[];
  general?: boolean;
  frequencies?: string;
  method?: string;
  k?: number;
  lambda?: number;
  minDf?: number;
  candidates?: string;
  source?: string[];
  unit?: string;
  solver?: string;
  pin?: string[];
  block?: string[];
  reference?: string[];
  referenceList?: string;
  format: Format;
  output?: string;
}

export const CONTEXT_DOCUMENTS = ['context', 'contextWhere', 'contextSearch', 'contextFilter'];

/** What `select` and `trends` both take. */
export function addSelectionOptions(command: Command): Command {
  command
    .argument('<corpus>', 'a corpus of the project or, without --project, a file or folder')
    .option('--project <file>', 'the project that holds the corpus')
    .option(
      '--where <field=value>',
      'narrow the target; a value may be a,b or 2017..2019 (repeatable)',
      collectCondition,
    )
    .option('--search <words>', 'narrow the target to documents whose title or text has these words')
    .option('--filter <name>', 'narrow the target by a saved filter')
    .option('--context <corpus>', 'the context (default: the rest of the corpus, or else general language)')
    .option('--context-where <field=value>', 'narrow the context (repeatable)', collectCondition)
    .option('--context-search <words>', 'narrow the context by a search')
    .option('--context-filter <name>', 'narrow the context by a saved filter')
    .addOption(
      new Option('--general', 'use general language as the context').conflicts([
        ...CONTEXT_DOCUMENTS,
        'frequencies',
      ]),
    )
    .addOption(
      new Option('--frequencies <file>', 'use a word frequency list as the context').conflicts(
        CONTEXT_DOCUMENTS,
      ),
    )
    .addOption(new Option('--method <id>', 'how to select (default: kl-mm)').choices(methodId.options))
    .option('-k <n>', 'how many keywords (default: 20)', parseNumber)
    .option('--lambda <x>', 'between 0 and 1; lower lets commoner terms in (default: 0.99)', parseNumber)
    .option(
      '--min-df <n>',
      'the least number of target documents for a term (default: 3, less for a tiny target)',
      parseNumber,
    )
    .option(
      '--candidates <file>',
      'one term a line, a vocabulary file, or a vocabulary of the project; the only source unless --source is given',
    )
    .option(
      '--source <source>',
      `${candidateSource.options.join(' or ')} (repeatable; default: noun-phrases)`,
      collect,
    )
    .addOption(
      new Option('--unit <unit>', 'what co-occurrence is counted in').choices(['document', 'passage']),
    )
    .addOption(
      new Option('--solver <solver>', 'how the mixture is fitted (default: exact)').choices(['exact', 'em']),
    )
    .option('--pin <term>', 'start the list with this term (repeatable)', collect)
    .option('--block <term>', 'leave this term out (repeatable)', collect)
    .option('--reference <term>', 'a known category, to measure correspondence with (repeatable)', collect)
    .addOption(formatOption())
    .option(
      '--output <file>',
      'write to a .csv or .jsonl file instead, or a report to .html',
      pathEndingIn('.csv', '.jsonl', '.html'),
    );
  return addDocumentOptions(command);
}

/** Opens the project, or reads the files into a temporary one, and gives `work` the settings. */
export async function withSelection(
  corpus: string,
  options: SelectionOptions,
  work: (session: Session, settings: SelectionSettings) => Promise<void>,
): Promise<void> {
  const files = options.project === undefined ? nameFiles(corpus, options.context) : undefined;
  const nameOf = (given: string): string => files?.get(resolve(given))?.name ?? given;
  // Checked first, so that a wrong call does not wait for an import.
  const settings = settingsFrom(nameOf(corpus), options.context && nameOf(options.context), options);

  await withSession({ ...options, create: false }, async (session) => {
    for (const { path, name } of files?.values() ?? []) {
      if ((await session.importFiles([path], name)).added === 0) {
        return say(
          `error: The ${path === corpus ? 'target' : 'context'} is empty: no document could be read from ${path}.`,
        );
      }
    }
    for (const list of ['candidates', 'referenceList'] as const) {
      const given = options[list];
      if (given === undefined || existsSync(given)) continue;
      const held = await session.call('lists.vocabularies', {});
      settings[list] = held.find(({ name }) => name === given) ?? settings[list];
    }
    const { target, context } = settings;
    settings.target = await withSavedFilter(session, target.corpus, target, options.filter);
    if ('where' in context) {
      const within = context.kind === 'rest' ? target.corpus : context.corpus;
      settings.context = await withSavedFilter(session, within, context, options.contextFilter);
    }
    await work(session, settings);
  });
}

/** The corpora of a temporary project, by full path. A file given as both target and context is read once. */
function nameFiles(target: string, context: string | undefined): Map<string, { path: string; name: string }> {
  const files = new Map([[resolve(target), { path: target, name: corpusNameOf(target) }]]);
  if (context !== undefined && !files.has(resolve(context))) {
    files.set(resolve(context), { path: context, name: `${corpusNameOf(context)} (context)` });
  }
  return files;
}

function settingsFrom(
  corpus: string,
  contextCorpus: string | undefined,
  options: SelectionOptions,
): SelectionSettings {
  const { method, k, lambda, minDf, unit, solver, candidates, reference, referenceList } = options;
  return selectionSettings.parse({
    target: { corpus, where: options.where, search: options.search },
    context: contextFrom(contextCorpus, options),
    sources: options.source ?? (candidates === undefined ? undefined : []),
    candidates: candidates === undefined ? null : { file: candidates },
    referenceList: referenceList === undefined ? null : { file: referenceList },
    pinned: options.pin,
    blocked: options.block,
    ...{ method, k, lambda, minDf, unit, solver, reference },
  });
}

function contextFrom(
  corpus: string | undefined,
  { general, frequencies, contextWhere: where = [], contextSearch: search }: SelectionOptions,
): Context {
  if (general) return { kind: 'general' };
  if (frequencies !== undefined) return { kind: 'frequencies', list: { file: frequencies } };
  return corpus === undefined
    ? { kind: 'rest', where, search }
    : { kind: 'documents', corpus, where, search };
}
