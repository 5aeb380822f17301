import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Failure, type JobOptions } from '../contract/jobs';
import {
  workbenchInputs,
  type WorkbenchCall,
  type WorkbenchInput,
  type WorkbenchOutputs,
} from '../contract/workbench';
import { Project, type Temporary } from '../project/project';
import { AnalysisWriter } from './corpora/analysis-writer';
import { CorpusWriter } from './curation/corpus-writer';
import { toFailure } from './failures';
import { Pool } from './pool';
import { DecisionWriter } from './review/decision-writer';
import type { Services } from './services';
import { spareProject } from './spare-project';
import { Turns } from './turns';
import type { UseCase } from './use-case';
import { USE_CASES } from './use-cases';
import { GraphWriter } from './vocabulary/graph-writer';

/** Each thread holds its own dictionaries, and one writer cannot keep up with more. */
const MOST_THREADS = 6;
const WATCH_INTERVAL_MS = 1000;

export interface WorkbenchOptions {
  /** Make the project if it is missing. */
  create: boolean;
  /** The built `worker.ts`, with the built `reader.ts` beside it. */
  workerFile: string;
  threads?: number;
  /** Given for a project that is thrown away after one command. */
  temporary?: Temporary;
}

/** An open project. The window and the command line do everything through `call`. */
export class Workbench {
  private readonly services: Services;
  private readonly closing = new AbortController();
  private readonly running = new Set<Promise<unknown>>();

  private constructor(services: Services) {
    this.services = services;
  }

  static open(path: string, { create, workerFile, threads, temporary }: WorkbenchOptions): Workbench {
    let opened: Project | undefined;
    try {
      const project = (opened = Project.write(resolve(path), create));
      if (temporary) project.makeTemporary(temporary);
      const pool = new Pool(
        resolve(path),
        workerFile,
        threads ?? Math.min(availableParallelism(), MOST_THREADS),
        (vectors) => project.transaction(() => project.vectorCache.add(vectors)),
      );
      const analyses = new AnalysisWriter(project, pool);
      const graphs = new GraphWriter(project);
      return new Workbench({
        project,
        pool,
        analyses,
        curator: new CorpusWriter(project, analyses),
        graphs,
        decisions: new DecisionWriter(project, graphs),
        keyphraseRuns: new Turns(),
      });
    } catch (error) {
      opened?.close();
      throw toFailure(error);
    }
  }

  /** Validates the input, and rejects only with a `Failure`. */
  async call<Name extends WorkbenchCall>(
    name: Name,
    input: WorkbenchInput<Name>,
    job: JobOptions = {},
  ): Promise<WorkbenchOutputs[Name]> {
    if (this.closing.signal.aborted)
      throw new Failure({ kind: 'cancelled', message: 'The project is closed.' });
    const signal = AbortSignal.any([this.closing.signal, ...(job.signal ? [job.signal] : [])]);
    setMaxListeners(0, signal);
    const useCase: UseCase<Name> = USE_CASES[name];
    const work = (async () => {
      const parsed = workbenchInputs[name].parse(input);
      if (name.endsWith('.export'))
        await spareProject(this.services.project.path, (parsed as { path: string }).path);
      return useCase(parsed as never, this.services, { ...job, signal });
    })();
    this.running.add(work);
    try {
      return await work;
    } catch (error) {
      throw toFailure(error);
    } finally {
      this.running.delete(work);
    }
  }

  /** Tells when another program has changed the project and then paused, so that a long import is one piece of news. */
  watch(onChanged: () => void): void {
    const { project } = this.services;
    let seen = project.outsideRevision();
    let told = seen;
    const timer = setInterval(() => {
      const last = seen;
      try {
        seen = project.outsideRevision();
      } catch {
        // The next call will say what is wrong with the file.
        return;
      }
      if (seen !== last || seen === told) return;
      told = seen;
      onChanged();
    }, WATCH_INTERVAL_MS);
    this.closing.signal.addEventListener('abort', () => clearInterval(timer));
  }

  /** Cancels what is running, and leaves the project as one file. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.running);
    await this.services.pool.close();
    this.services.project.close();
  }
}
