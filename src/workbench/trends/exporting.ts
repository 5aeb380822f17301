import { trendTable } from '../../contract/trend-tables';
import { comparedSpan, leadingTerms, suggestedTerms } from '../../contract/trend-views';
import type { TermName } from '../../contract/trends';
import { chooseQuotations, PASSAGES_WEIGHED } from '../report/choose-quotations';
import { exportFile, exportTable } from '../results/exporting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { periodChanges } from './changes';
import { runTrends } from './period-keywords';
import { trendReport } from './report';
import { periodPassages, termSeries } from './series';

/** Of each of the new terms, the rising ones and the period's keywords. */
const QUOTED = 4;

export async function exportTrends(input: Parsed<'trends.export'>, task: TaskContext): Promise<null> {
  const { settings, path } = input;
  const trends = await runTrends(settings, task);
  if (!/\.html$/i.test(path)) return await exportTable(path, trendTable(trends));

  const changes = await periodChanges(input, task);
  const { period } = changes;
  const keywords = trends.periods.find(({ label }) => label === period)?.keywords ?? [];
  const toQuote = [changes.new, changes.rising, keywords].flatMap((terms): TermName[] =>
    terms.slice(0, QUOTED),
  );
  const quoted = [];
  for (const term of new Map(toQuote.map((name) => [name.key, name])).values()) {
    const { rows } = await periodPassages(
      { settings, term, period, offset: 0, limit: PASSAGES_WEIGHED },
      task,
    );
    quoted.push({ term: term.term, passages: chooseQuotations(rows) });
  }
  const charted = await termSeries(
    { settings, terms: input.charted ?? suggestedTerms(trends.periods, changes) },
    task,
  );
  const reported = trends.periods.slice(...(comparedSpan(trends.periods, changes) ?? []));
  const mapped = await termSeries({ settings, terms: leadingTerms(reported) }, task);
  return await exportFile(path, trendReport(task.project, { trends, changes, charted, mapped, quoted }));
}
