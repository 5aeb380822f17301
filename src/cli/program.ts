import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { toFailure } from '../workbench/failures';
import { addEvaluateCommand } from './evaluate';
import { EXIT } from './exit-codes';
import { addExportCommand } from './export';
import { addExtractCommand } from './extract';
import { addImportCommand } from './import';
import { addIndexCommand } from './index-subjects';
import { addModelCommands } from './models';
import { addSelectCommand } from './select';
import { say } from './terminal';
import { addTrainCommand } from './train';
import { addTrendsCommand } from './trends';
import { addVocabularyCommands } from './vocabulary';

// A reader such as `head` may close the pipe before everything is written.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  say(`error: The results could not be written: ${error.message}`);
  process.exitCode = EXIT.failed;
});

const program = new Command('headword').description(description).version(version).exitOverride();
addImportCommand(program);
addSelectCommand(program);
addExportCommand(program);
addTrendsCommand(program);
addExtractCommand(program);
addTrainCommand(program);
addIndexCommand(program);
addEvaluateCommand(program);
addVocabularyCommands(program);
addModelCommands(program);

try {
  await program.parseAsync(process.argv, { from: 'node' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.wrongCall;
  } else {
    const { kind, message } = toFailure(error);
    say(kind === 'cancelled' ? message : `error: ${message}`);
    process.exitCode =
      kind === 'usage' ? EXIT.wrongCall : kind === 'cancelled' ? EXIT.interrupted : EXIT.failed;
  }
}
