import { version } from '../../../package.json';
import type { Keyword, SelectionSource } from '../../contract/selection';
import { InputError } from '../../core/errors';
import { stopListOf } from '../curation/stop-list';
import { exportFile } from '../results/exporting';
import { passages } from '../selection/evidence';
import { openRun } from '../selection/runs';
import { selectKeywords } from '../selection/select-keywords';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { chooseQuotations, PASSAGES_WEIGHED } from './choose-quotations';
import { runReport, type ReportedRun } from './run-report';

const QUOTED_KEYWORDS = 30;

export async function exportReport(
  { source, path }: Parsed<'report.export'>,
  task: TaskContext,
): Promise<null> {
  const { project } = task;
  const run =
    'run' in source
      ? openRun(project, source.run)
      : {
          name: null,
          savedAt: new Date().toISOString(),
          version,
          selection: await selectKeywords(source.settings, task),
        };
  const quoted = await quote(source, run.selection.keywords.slice(0, QUOTED_KEYWORDS), task);
  const stopList = stopListOf(project, 'run' in source ? source.run : undefined);
  return await exportFile(path, runReport(project, { ...run, madeAt: run.savedAt, stopList, quoted }));
}

async function quote(
  source: SelectionSource,
  keywords: Keyword[],
  task: TaskContext,
): Promise<ReportedRun['quoted']> {
  try {
    const quoted = [];
    for (const { key, term } of keywords) {
      const { rows } = await passages({ source, key, offset: 0, limit: PASSAGES_WEIGHED }, task);
      quoted.push({ term, passages: chooseQuotations(rows) });
    }
    return quoted;
  } catch (error) {
    // A saved run outlasts its documents, and its figures are still worth a report.
    if (error instanceof InputError && 'run' in source) return `No passages can be quoted. ${error.message}`;
    throw error;
  }
}
