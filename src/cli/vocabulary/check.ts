import type { Command } from 'commander';
import type { ReportedFinding } from '../../contract/checks';
import { BYTE_ORDER_MARK } from '../../workbench/table-text';
import { counted } from '../../workbench/wording';
import { EXIT } from '../exit-codes';
import { formatOption, formatRows, type Format, type Layout } from '../listing';
import { pathEndingIn } from '../options';
import { say } from '../terminal';
import { addSource, withVocabulary, type SourceOptions } from './source';

interface CheckOptions extends SourceOptions {
  format: Format;
  output?: string;
  errorsOnly?: boolean;
}

const FINDINGS: Layout<ReportedFinding> = {
  fields: ['check', 'severity', 'resources', 'message'],
  columns: [
    { heading: 'check', cell: ({ check }) => check },
    { heading: 'severity', cell: ({ severity }) => severity },
    { heading: 'resource', cell: ({ resources }) => resources[0] ?? '' },
    { heading: 'message', cell: ({ message }) => message },
  ],
};

export function addCheckCommand(parent: Command): void {
  const command = parent
    .command('check')
    .description('list integrity errors and warnings; exits 1 if there is an error')
    .option('--errors-only', 'do not list the warnings')
    .addOption(formatOption())
    .option('--output <file>', 'write to a .csv or .jsonl file instead', pathEndingIn('.csv', '.jsonl'));
  addSource(command, 'the language to name concepts in, and of labels in a file that does not say').action(
    runCheck,
  );
}

function runCheck(given: string, options: CheckOptions): Promise<void> {
  const { output, format, errorsOnly } = options;
  return withVocabulary(given, options, async (session, { id, name, language }) => {
    const findings = await session.call('checks.all', {
      vocabulary: id,
      language: options.language ?? language,
    });
    const errors = findings.filter(({ severity }) => severity === 'error');
    const listed = errorsOnly ? errors : findings;
    if (output === undefined) {
      process.stdout.write(formatRows(format, FINDINGS, listed));
    } else {
      const isCsv = /\.csv$/i.test(output);
      const content = (isCsv ? BYTE_ORDER_MARK : '') + formatRows(isCsv ? 'csv' : 'jsonl', FINDINGS, listed);
      await session.call('file.export', { content, path: output });
    }
    const warnings = findings.length - errors.length;
    say(`“${name}” has ${counted(errors.length, 'integrity error')} and ${counted(warnings, 'warning')}.`);
    if (errors.length > 0) process.exitCode = EXIT.failed;
  });
}
