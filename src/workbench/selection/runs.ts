import { version } from '../../../package.json';
import type { JobOptions } from '../../contract/jobs';
import { keywordTable } from '../../contract/keyword-table';
import type {
  Run,
  RunSummary,
  Selection,
  SelectionSettings,
  SelectionSource,
} from '../../contract/selection';
import type { Project } from '../../project/project';
import { exportTable } from '../results/exporting';
import { study, type Services } from '../services';

export async function saveRun(
  { name, settings }: { name: string; settings: SelectionSettings },
  services: Services,
  job: JobOptions,
): Promise<RunSummary> {
  const { selection, documents, stopList } = await study(services, 'selectWithDocuments', settings, job);
  return services.project.runs.add(
    { name, savedAt: new Date().toISOString(), version, settings },
    selection,
    documents,
    stopList,
  );
}

export function openRun({ runs }: Project, id: number): Run {
  return { ...runs.heading<SelectionSettings>(id), selection: runs.result<Selection>(id) };
}

export async function exportSelection(
  { source, path }: { source: SelectionSource; path: string },
  services: Services,
  job: JobOptions,
): Promise<null> {
  const { keywords } =
    'run' in source
      ? openRun(services.project, source.run).selection
      : await study(services, 'selectKeywords', source.settings, job);
  return await exportTable(path, keywordTable(keywords));
}
