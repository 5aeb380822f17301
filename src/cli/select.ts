import type { Command } from 'commander';
import { keywordTable } from '../contract/keyword-table';
import type { Keyword, SelectionSettings } from '../contract/selection';
import { counted, formatNumber } from '../workbench/wording';
import { tableAs } from './listing';
import { addSelectionOptions, withSelection, type SelectionOptions } from './selection-options';
import type { Session } from './session';
import { formatTable, say, type Column } from './terminal';

const VARIANTS_SHOWN = 3;

export const KEYWORD_COLUMNS: Column<Keyword>[] = [
  { heading: 'rank', numeric: true, cell: ({ rank }) => String(rank) },
  { heading: 'term', cell: ({ term }) => term },
  { heading: 'score', numeric: true, cell: ({ score }) => score.toPrecision(4) },
  { heading: 'count', numeric: true, cell: ({ count }) => formatNumber(count) },
  { heading: 'documents', numeric: true, cell: ({ documents }) => formatNumber(documents) },
  {
    heading: '',
    cell: ({ pinned, distinctive }) => (pinned ? 'pinned' : distinctive ? '' : 'not distinctive'),
  },
  { heading: 'variants', cell: otherWordings },
];

function otherWordings({ term, variants }: Keyword): string {
  const wordings = [...Map.groupBy([term, ...variants], (text) => text.toLowerCase()).values()]
    .slice(1)
    .map(([text]) => text);
  return wordings.slice(0, VARIANTS_SHOWN).join(', ') + (wordings.length > VARIANTS_SHOWN ? ', …' : '');
}

export function addSelectCommand(program: Command): void {
  const command = program
    .command('select')
    .description('list the keywords that represent a target against its context');
  addSelectionOptions(command)
    .option(
      '--reference-list <file>',
      'reference terms to measure representativeness with: one a line, a vocabulary file, or a vocabulary of the project',
    )
    .action(runSelect);
}

async function sayRepresentativeness(
  session: Session,
  { target, reference, referenceList }: SelectionSettings,
  keywords: Keyword[],
): Promise<void> {
  if (keywords.length === 0 || (reference.length === 0 && !referenceList)) return;
  const measured = await session.call('selection.representativeness', {
    keywords: keywords.map(({ term }) => term),
    corpus: target.corpus,
    reference,
    referenceList,
  });
  if (measured)
    say(
      `Representativeness: ${measured.score.toFixed(4)} (${counted(measured.references, 'reference term')}, ${measured.model})`,
    );
  else if (referenceList)
    say(
      'note: Representativeness needs an embedding model for the target’s language. See: headword models install --help',
    );
}

async function runSelect(corpus: string, options: SelectionOptions): Promise<void> {
  await withSelection(corpus, options, async (session, settings) => {
    const { keywords, notes, correspondence } = await session.call('selection.run', settings);
    for (const note of notes) say(`note: ${note}`);
    if (correspondence !== null) say(`Category correspondence: ${correspondence.toFixed(4)}`);
    await sayRepresentativeness(session, settings, keywords);
    const { format, output } = options;
    if (output === undefined) {
      process.stdout.write(
        format === 'table' ? formatTable(KEYWORD_COLUMNS, keywords) : tableAs(format, keywordTable(keywords)),
      );
    } else {
      const call = /\.html$/i.test(output) ? 'report.export' : 'selection.export';
      await session.call(call, { source: { settings }, path: output });
    }
  });
}
