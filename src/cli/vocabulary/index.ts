import type { Command } from 'commander';
import { addCheckCommand } from './check';
import { addExportCommand } from './export';
import { addImportCommand } from './import';
import { addListCommand } from './list';

export function addVocabularyCommands(program: Command): void {
  const vocabulary = program.command('vocabulary').description('import, export, check and list vocabularies');
  addImportCommand(vocabulary);
  addExportCommand(vocabulary);
  addCheckCommand(vocabulary);
  addListCommand(vocabulary);
}
