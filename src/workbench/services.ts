import type { JobOptions } from '../contract/jobs';
import type { Project } from '../project/project';
import type { AnalysisWriter } from './corpora/analysis-writer';
import type { CorpusWriter } from './curation/corpus-writer';
import type { Input, Output, Pool } from './pool';
import type { DecisionWriter } from './review/decision-writer';
import type { ResidentTasks } from './tasks';
import type { Turns } from './turns';
import type { GraphWriter } from './vocabulary/graph-writer';

/** What the use cases on the writing thread work with. */
export interface Services {
  project: Project;
  pool: Pool;
  analyses: AnalysisWriter;
  curator: CorpusWriter;
  graphs: GraphWriter;
  decisions: DecisionWriter;
  /** One at a time, so that an unfinished run is always an abandoned one. */
  keyphraseRuns: Turns;
}

/** Runs a task over analysed text, once every document has an analysis by this version's analyser. */
export async function study<Name extends keyof ResidentTasks>(
  { analyses, pool }: Services,
  name: Name,
  input: Input<ResidentTasks[Name]>,
  job: JobOptions,
): Promise<Output<ResidentTasks[Name]>> {
  await analyses.bringUpToDate(job);
  return await pool.runResident(name, input, job);
}
