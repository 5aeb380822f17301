import type { JobProgress } from '../contract/jobs';
import type { Progress } from '../core/progress';
import type { SharedWork } from '../core/selection/assist';
import type { Project } from '../project/project';

/** What a task gets from the thread that runs it. */
export interface TaskContext {
  /** A snapshot, opened on first use. */
  readonly project: Project;
  /** Starts a stage. The function that it returns reports progress, and throws once the job is cancelled. */
  stage(name: string): Progress;
  /** Asks a thread of the pool to help. */
  recruit(work: SharedWork): void;
}

export interface TaskCall {
  name: string;
  input: unknown;
  projectPath: string;
  job: number;
  /** Set to 1 to cancel. Shared, since a busy thread reads no messages. */
  cancelled: Int32Array;
}

export type TaskMessage = { job: number; progress: JobProgress } | { recruit: SharedWork };
