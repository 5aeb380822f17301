import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { vocabularyName, type Difference, type VocabularySummary } from '../../contract/vocabulary';
import { counted, formatNumber } from '../../workbench/wording';
import { formatOption, formatRows, type Format, type Layout } from '../listing';
import { withImportSession, withSession, type Session } from '../session';
import { say } from '../terminal';
import { addFileOptions, importFile, named, parserFor, warn, type FileOptions } from './source';

interface ImportOptions extends FileOptions {
  project: string;
  name: string;
  dryRun?: boolean;
  format: Format;
}

type ChangeRow = Record<'uri' | 'label' | 'change' | 'action' | 'field' | 'value' | 'language', string>;

const CHANGES: Layout<ChangeRow> = {
  fields: ['uri', 'label', 'change', 'action', 'field', 'value', 'language'],
  columns: [
    { heading: 'label', cell: ({ label }) => label },
    { heading: 'change', cell: ({ change }) => change },
    { heading: 'field', cell: ({ action, field }) => `${action === 'add' ? '+' : '-'} ${field}` },
    { heading: 'value', cell: ({ value, language }) => (language ? `${value} [${language}]` : value) },
  ],
};

export function addImportCommand(parent: Command): void {
  const command = parent
    .command('import')
    .description('add a vocabulary to a project, or update one from its new edition')
    .argument('<file>', 'Turtle, RDF/XML, N-Triples, JSON-LD, a spreadsheet or text, gzipped or not')
    .requiredOption('--project <file>', 'the project, which is created if it is missing')
    .requiredOption(
      '--name <name>',
      'its name there; under a name in use, it is a new edition',
      parserFor(vocabularyName.parse),
    )
    .option('--dry-run', 'say what would change, and change nothing')
    .addOption(formatOption());
  addFileOptions(command, 'its main language, and that of labels in a file that does not say').action(
    runImport,
  );
}

async function runImport(path: string, options: ImportOptions): Promise<void> {
  const { name, dryRun } = options;
  // A new vocabulary is tried out in a temporary project.
  const tryOut = (): Promise<void> =>
    withSession({ ...options, project: undefined, create: true }, async (session) =>
      warnOfFaults(session, await add(session, path, options)),
    );
  if (dryRun && !existsSync(options.project)) return tryOut();

  const added = await withImportSession(options, async (session) => {
    const earlier = named(await session.call('vocabulary.list', {}), name);
    if (earlier) await update(session, earlier, path, options);
    else if (dryRun) await tryOut();
    else return add(session, path, options);
  });
  // In a session of its own, so that the memory which read the file is free before the graph is loaded again.
  if (added) await withSession({ ...options, create: false }, (session) => warnOfFaults(session, added));
}

async function add(session: Session, path: string, options: ImportOptions): Promise<VocabularySummary> {
  const { vocabulary, concepts, triples, format } = await importFile(session, path, options.name, options);
  const size = `${counted(concepts, 'concept')} in ${counted(triples, 'triple')}`;
  say(`${options.dryRun ? 'Would import' : 'Imported'} “${vocabulary.name}” (${format}): ${size}.`);
  return vocabulary;
}

async function update(
  session: Session,
  vocabulary: VocabularySummary,
  path: string,
  { base, language, encoding, dryRun, format }: ImportOptions,
): Promise<void> {
  const { id, name } = vocabulary;
  const reading = { vocabulary: id, path, base, language, encoding };
  const { token, difference, warnings } = await session.call('vocabulary.compareEdition', reading);
  warn(warnings);
  const { triples, resources, rows } = difference;
  const isSame = triples.added + triples.removed === 0;
  if (!dryRun && !isSame) await session.call('vocabulary.applyEdition', { vocabulary: id, token });
  process.stdout.write(formatRows(format, CHANGES, changeRows(difference)));
  if (isSame) return say(`“${name}” is the same as this edition, so nothing changed.`);

  const { added, changed, removed } = resources;
  say(
    `${dryRun ? 'Would update' : 'Updated'} “${name}”: ${counted(added, 'resource')} added, ${formatNumber(changed)} changed and ${formatNumber(removed)} removed ` +
      `(${counted(triples.added, 'triple')} added and ${formatNumber(triples.removed)} removed).`,
  );
  if (rows.length < added + changed + removed)
    say(`note: Only ${counted(rows.length, 'resource')} are listed.`);
  if (!dryRun) await warnOfFaults(session, vocabulary);
}

const changeRows = ({ rows }: Difference): ChangeRow[] =>
  rows.flatMap(({ lines, ...resource }) =>
    lines.map(({ sign, ...line }) => ({ ...resource, action: sign === '+' ? 'add' : 'remove', ...line })),
  );

async function warnOfFaults(session: Session, { id, language }: VocabularySummary): Promise<void> {
  const { errors, warnings, checks } = await session.call('checks.summary', { vocabulary: id, language });
  const faults = checks.filter(({ count }) => count > 0);
  warn(faults.map(({ check, title, count }) => `${title} (${check}): ${formatNumber(count)}.`));
  if (faults.length > 0)
    say(
      `note: “headword vocabulary check” lists the ${counted(errors, 'integrity error')} and ${counted(warnings, 'warning')}.`,
    );
}
