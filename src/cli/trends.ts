import { InvalidArgumentError, Option, type Command } from 'commander';
import { trendTable } from '../contract/trend-tables';
import { ranges, splitRanges, type PeriodKeywords } from '../contract/trends';
import { counted } from '../workbench/wording';
import { tableAs } from './listing';
import { KEYWORD_COLUMNS } from './select';
import {
  addSelectionOptions,
  CONTEXT_DOCUMENTS,
  withSelection,
  type SelectionOptions,
} from './selection-options';
import { formatTable, say } from './terminal';

interface TrendOptions extends SelectionOptions {
  periods?: string[];
  by?: 'year' | 'month';
  within?: boolean;
}

export function addTrendsCommand(program: Command): void {
  const command = program
    .command('trends')
    .description('list the keywords of each period, against the whole corpus')
    .option('--periods <ranges>', 'your own periods, such as 2006..2012,2013..2020', parsePeriods)
    .addOption(
      new Option('--by <step>', 'a period for each year or month (default: year)')
        .choices(['year', 'month'])
        .conflicts('periods'),
    )
    .addOption(
      new Option('--within', 'set each period against only the documents that --where picks').conflicts([
        ...CONTEXT_DOCUMENTS,
        'general',
        'frequencies',
      ]),
    );
  addSelectionOptions(command).action(runTrends);
}

function parsePeriods(typed: string, earlier: string[] = []): string[] {
  const { data, error } = ranges.safeParse(splitRanges([...earlier, typed].join()));
  if (error) throw new InvalidArgumentError(error.issues[0].message);
  return data;
}

function formatPeriod({ label, documents, partial, keywords }: PeriodKeywords): string {
  const heading = `${label}: ${counted(documents, 'document')}${partial ? ' (partial)' : ''}\n`;
  return heading + (keywords.length > 0 ? formatTable(KEYWORD_COLUMNS, keywords) : '');
}

async function runTrends(corpus: string, options: TrendOptions): Promise<void> {
  const { periods, by = 'year', within = false, format, output } = options;
  await withSelection(corpus, options, async (session, selection) => {
    const settings = { selection, within, periods: periods ?? by };
    const trends = await session.call('trends.run', settings);
    for (const note of trends.notes) say(`note: ${note}`);
    for (const { label, correspondence } of trends.periods)
      if (correspondence !== null) say(`Category correspondence in ${label}: ${correspondence.toFixed(4)}`);
    if (output !== undefined) await session.call('trends.export', { settings, path: output });
    else if (format === 'table') process.stdout.write(trends.periods.map(formatPeriod).join('\n'));
    else process.stdout.write(tableAs(format, trendTable(trends)));
  });
}
