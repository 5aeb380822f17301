import { setImmediate } from 'node:timers/promises';
import type { CorpusSummary } from '../../contract/documents';
import type { JobOptions } from '../../contract/jobs';
import type { Project } from '../../project/project';

export function listCorpora({ corpora }: Project): CorpusSummary[] {
  return corpora.all().map(({ id, name, description }) => {
    const sizes = corpora.sizes(id);
    return {
      name,
      description,
      documents: sizes.reduce((sum, { documents }) => sum + documents, 0),
      words: sizes.reduce((sum, { words }) => sum + words, 0),
      languages: sizes.map(({ language }) => language),
    };
  });
}

/** The corpus is gone at once. If clearing it away is interrupted, the next deletion finishes that. */
export async function deleteCorpus(project: Project, name: string, job: JobOptions): Promise<null> {
  project.corpora.hide(project.corpora.named(name).id);
  while (!job.signal?.aborted && project.transaction(() => project.corpora.purgeSome())) await setImmediate();
  return null;
}
