import { Option, type Command } from 'commander';
import { displayId, type DisplayId } from '../../contract/publishing';
import { toFailure } from '../../workbench/failures';
import { EXPORT_FORMATS, writerFor } from '../../workbench/vocabulary/publishing/formats';
import { counted } from '../../workbench/wording';
import { wrongCall } from '../exit-codes';
import { say } from '../terminal';
import { addSource, warn, withVocabulary, type SourceOptions } from './source';

interface ExportOptions extends SourceOptions {
  output: string;
  as?: string;
  publish?: boolean;
  display?: DisplayId;
  candidates: boolean;
}

export function addExportCommand(parent: Command): void {
  const command = parent
    .command('export')
    .description('write a vocabulary as it is, for Skosmos, or as a printed display')
    .requiredOption(
      '--output <file>',
      'its extension tells the format, and .html is a display; .gz compresses',
    )
    .addOption(
      new Option('--as <format>', 'the format, where the extension is not enough').choices(
        EXPORT_FORMATS.map(({ id }) => id),
      ),
    )
    .option('--publish', 'also state everything that Skosmos reads')
    .addOption(
      new Option('--display <display>', 'which display an .html file holds (default: alphabetical)')
        .choices(displayId.options)
        .conflicts(['as', 'publish']),
    )
    .option('--no-candidates', 'leave candidates out of a publish export or a display');
  addSource(
    command,
    'the language of a display or of a format that holds one, and of labels in a file that does not say',
  ).action(runExport);
}

const isDisplay = ({ output, as }: ExportOptions): boolean =>
  as === undefined && /\.html?(\.gz)?$/i.test(output);

/** Found before the file is read, so that a wrong call does not wait for it. */
function faultIn(options: ExportOptions): string | undefined {
  const { output, as, publish, display, candidates } = options;
  if (/\.pdf$/i.test(output))
    return 'A PDF is made in the window, on the Publish tab. Here, write an .html file and print it from a browser.';
  if (isDisplay(options)) return publish ? '--publish is for a file of data, not for a display.' : undefined;
  if (display) return 'A display is a web page, so the name of --output must end in .html.';
  if (!publish && !candidates) return '--no-candidates needs --publish, or a display.';
  try {
    writerFor(output, as);
    return undefined;
  } catch (error) {
    return `${toFailure(error).message} A display ends in .html.`;
  }
}

function runExport(given: string, options: ExportOptions): Promise<void> {
  const fault = faultIn(options);
  if (fault) throw wrongCall(fault);
  const { output: path, as, publish, display = 'alphabetical', language, candidates } = options;

  return withVocabulary(given, options, async (session, { id }) => {
    const chosen = { vocabulary: id, path, language, withCandidates: candidates };
    if (isDisplay(options)) {
      const { terms, warnings } = await session.call('display.export', { ...chosen, display });
      warn(warnings);
      return say(`Wrote the ${display} display of ${counted(terms, 'preferred term')} to ${path}.`);
    }
    const { format, lossless, concepts, triples, warnings } = await session.call('vocabulary.export', {
      ...chosen,
      as,
      publish,
    });
    warn(warnings);
    const size = counted(concepts, 'concept') + (lossless ? ` in ${counted(triples, 'triple')}` : '');
    say(`Wrote ${size} to ${path} (${format}).`);
  });
}
