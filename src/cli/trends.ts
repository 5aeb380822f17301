import { InvalidArgumentError, Option, type Command } from 'commander';
import { changeTable, trendTable } from '../contract/trend-tables';
import {
  CHANGE_KINDS,
  ranges,
  splitRanges,
  type ChangeComparison,
  type Changes,
  type PeriodKeywords,
  type TermChange,
  type TrendSettings,
} from '../contract/trends';
import { counted } from '../workbench/wording';
import { wrongCall } from './exit-codes';
import { tableAs } from './listing';
import { KEYWORD_COLUMNS } from './select';
import {
  addSelectionOptions,
  CONTEXT_DOCUMENTS,
  withSelection,
  type SelectionOptions,
} from './selection-options';
import type { Session } from './session';
import { formatTable, say, type Column } from './terminal';

interface TrendOptions extends SelectionOptions {
  periods?: string[];
  by?: 'year' | 'month';
  within?: boolean;
  changes?: boolean;
  period?: string;
  against?: ChangeComparison['against'];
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
    )
    .option('--changes', 'list the new, rising and fading terms of one period instead')
    .addOption(
      new Option('--period <period>', 'that period (default: the latest)').implies({ changes: true }),
    )
    .addOption(
      new Option(
        '--against <span>',
        'what it is compared with: earlier (the default), previous, or a number of periods',
      )
        .argParser(parseAgainst)
        .implies({ changes: true }),
    );
  addSelectionOptions(command).action(runTrends);
}

function parsePeriods(typed: string, earlier: string[] = []): string[] {
  const { data, error } = ranges.safeParse(splitRanges([...earlier, typed].join()));
  if (error) throw new InvalidArgumentError(error.issues[0].message);
  return data;
}

function parseAgainst(typed: string): ChangeComparison['against'] {
  if (typed === 'earlier' || typed === 'previous') return typed;
  if (!/^[1-9]\d{0,3}$/.test(typed))
    throw new InvalidArgumentError('Give earlier, previous, or a number such as 5.');
  return typed === '1' ? 'previous' : Number(typed);
}

const CHANGE_COLUMNS: Column<TermChange>[] = [
  { heading: 'term', cell: ({ term }) => term },
  { heading: 'per million', numeric: true, cell: ({ now }) => now.rate.toFixed(1) },
  { heading: 'before', numeric: true, cell: ({ before }) => before.rate.toFixed(1) },
  { heading: '', cell: ({ isClear }) => (isClear ? '' : 'unsure') },
];

const formatChanges = (changes: Changes): string =>
  CHANGE_KINDS.map((kind) =>
    changes[kind].length > 0 ? `${kind}:\n${formatTable(CHANGE_COLUMNS, changes[kind])}` : `${kind}: none\n`,
  ).join('\n');

/** The window falls back on what is there, where a script must be told that it is not. */
async function changesAsAsked(
  session: Session,
  settings: TrendSettings,
  { period, against }: TrendOptions,
): Promise<Changes> {
  const changes = await session.call('trends.changes', { settings, comparison: { period, against } });
  const { baseline, baselines } = changes;
  if (period !== undefined && changes.period !== period)
    throw wrongCall(`${period} is not one of the periods that have documents.`);
  if (!baseline) throw wrongCall(`Nothing comes before ${changes.period} to compare it with.`);
  const isOnlyOne = against === 'previous' && baselines.length === 1;
  if (against !== undefined && baseline.against !== against && !isOnlyOne)
    throw wrongCall(
      `For ${changes.period}, --against takes ${baselines.map((offer) => offer.against).join(', ')}.`,
    );
  say(`${changes.period} is compared with ${baseline.name}.`);
  return changes;
}

function formatPeriod({ label, documents, partial, keywords }: PeriodKeywords): string {
  const heading = `${label}: ${counted(documents, 'document')}${partial ? ' (partial)' : ''}\n`;
  return heading + (keywords.length > 0 ? formatTable(KEYWORD_COLUMNS, keywords) : '');
}

async function runTrends(corpus: string, options: TrendOptions): Promise<void> {
  const { periods, by = 'year', within = false, period, against, format, output } = options;
  await withSelection(corpus, options, async (session, selection) => {
    const settings = { selection, within, periods: periods ?? by };
    const trends = await session.call('trends.run', settings);
    for (const note of trends.notes) say(`note: ${note}`);
    for (const { label, correspondence } of trends.periods)
      if (correspondence !== null) say(`Category correspondence in ${label}: ${correspondence.toFixed(4)}`);
    const changes = options.changes && (await changesAsAsked(session, settings, options));
    const table = changes ? changeTable(changes) : trendTable(trends);
    if (output !== undefined && /\.html$/i.test(output))
      await session.call('trends.export', { settings, comparison: { period, against }, path: output });
    else if (output !== undefined) await session.call('table.export', { table, path: output });
    else if (format !== 'table') process.stdout.write(tableAs(format, table));
    else process.stdout.write(changes ? formatChanges(changes) : trends.periods.map(formatPeriod).join('\n'));
  });
}
