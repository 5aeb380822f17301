import type { MessagePort } from 'node:worker_threads';
import type { JobProgress } from '../contract/jobs';
import type { Progress } from '../core/progress';

import type { Project } from '../project/project';

export type SharedTask = 'assist' | 'surveyParts' | 'countInParts' | 'suggestInTurns' | 'extractInTurns';

/** What a task gets from the thread that runs it. */
export interface TaskContext {
  /** A snapshot, opened on first use. */
  readonly project: Project;
  /** Starts a stage. The function that it returns reports progress, and throws once the job is cancelled. */
  stage(name: string): Progress;
  /**
   * Starts a task on each of the pool's spare threads, `most` at most. They may start late, so the
   * caller should do the same work itself, and wait only for what they have taken.
   */
  share<Result>(name: SharedTask, input: unknown, most: number): Promise<Result>[];
}

export interface TaskCall {
  name: string;
  input: unknown;
  projectPath: string;
  job: number;
  spareThreads: number;
  /** Set to 1 to cancel. Shared, since a busy thread reads no messages. */
  cancelled: Int32Array;
}

export interface TaskRequest {
  job: number;
  share: SharedTask;
  input: unknown;
  /** Takes the outcome. */
  reply: MessagePort;
}

export type TaskMessage = { job: number; progress: JobProgress } | TaskRequest;
