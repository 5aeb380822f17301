import type { Command } from 'commander';
import { counted, formatNumber } from '../workbench/wording';
import { addDocumentOptions, type ReadingOptions } from './options';
import { withImportSession } from './session';
import { say } from './terminal';

interface ImportOptions extends ReadingOptions {
  project: string;
  corpus: string;
}

export function addImportCommand(program: Command): void {
  const command = program
    .command('import')
    .description('add documents to a project; running it again adds only what is missing')
    .argument('<file...>', 'documents, exports of records, and folders or archives of them')
    .requiredOption('--project <file>', 'the project, which is created if it is missing')
    .requiredOption('--corpus <name>', 'the corpus to add to');
  addDocumentOptions(command).action(runImport);
}

function runImport(files: string[], options: ImportOptions): Promise<void> {
  return withImportSession(options, async (session) => {
    const { corpus, added, unchanged, errors } = await session.importFiles(files, options.corpus);
    const held = unchanged > 0 ? `; it already had ${formatNumber(unchanged)}` : '';
    const failed = errors > 0 ? `, with ${counted(errors, 'error')}` : '';
    say(`Added ${counted(added, 'document')} to “${corpus}”${failed}${held}.`);
  });
}
