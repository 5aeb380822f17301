import type { MessagePort } from 'node:worker_threads';
import type { JobProgress } from '../contract/jobs';
import type { Progress } from '../core/progress';

import type { Project } from '../project/project';
import type { Input, Output } from './pool';
import type { NeuralTasks } from './tasks';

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
  /** Has a task done by one of the threads that hold neural models. Those cannot ask in their turn. */
  ask<Name extends keyof NeuralTasks>(
    name: Name,
    input: Input<NeuralTasks[Name]>,
  ): Promise<Output<NeuralTasks[Name]>>;
}

export interface NeuralContext extends Pick<TaskContext, 'project' | 'stage'> {
  /** This thread's share of them, for the runtime. */
  cores: number;
}

export interface TaskCall {
  name: string;
  input: unknown;
  projectPath: string;
  job: number;
  spareThreads: number;
  cores: number;
  /** Set to 1 to cancel. Shared, since a busy thread reads no messages. */
  cancelled: Int32Array;
}

export interface TaskRequest {
  job: number;
  task: { shared: SharedTask } | { neural: keyof NeuralTasks };
  input: unknown;
  /** Takes the outcome. */
  reply: MessagePort;
}

export type TaskMessage = { job: number; progress: JobProgress } | TaskRequest;
