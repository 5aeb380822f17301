import type { ProjectFile } from '../../../contract/shell';
import { call } from '../../bridge/call';
import { useJob, type Job } from '../../bridge/useJob';
import { useNotices } from '../../components/Notices';

export interface ProjectActions {
  job: Job | null;
  create: (suggestedName?: string) => Promise<ProjectFile | null | undefined>;
  open: (path?: string) => void;
  openSample: () => void;
  close: () => void;
  forget: (path: string) => void;
}

export function useProjectActions(): ProjectActions {
  const { attempt } = useNotices();
  const [job, run] = useJob();
  return {
    job,
    create: (suggestedName) => attempt('The project was not created', call('project.new', { suggestedName })),
    open: (path) => void attempt('The project could not be opened', call('project.open', { path })),
    openSample: () =>
      void attempt(
        'The sample could not be opened',
        run('Preparing the sample', (options) => call('project.sample', {}, options)),
      ),
    close: () => void attempt('The project could not be closed', call('project.close', {})),
    forget: (path) => void attempt('The list could not be changed', call('recent.forget', { path })),
  };
}
