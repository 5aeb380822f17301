import { setImmediate } from 'node:timers/promises';
import type { Change } from '../../contract/curation';
import type { JobOptions } from '../../contract/jobs';
import { Cancelled, InputError } from '../../core/errors';
import type { Patch } from '../../project/documents';
import type { CorpusStep, Entry } from '../../project/journal';
import type { Project } from '../../project/project';
import type { AnalysisWriter } from '../corpora/analysis-writer';
import { Turns } from '../turns';
import { awaitOtherProgram } from './other-program';
import { applyPatch } from './patches';
import { applyStep } from './steps';

/** How long one transaction holds up other calls, before its commit. */
const PART_MS = 100;
/** The journal's line for corpora. They share one, so that a deleted corpus can come back. */
const LINE = null;

export interface SmallChange {
  description: string;
  corpus: number | null;
  step: CorpusStep;
}

export interface BulkChange<Item> {
  corpus: number;
  items: Item[];
  /** Changes one item's documents, and gives the patches that would change them back. */
  apply: (item: Item) => Patch[];
  describe: (changedItems: number) => string;
}

/**
 * Makes, undoes and redoes changes to corpora, in the order asked. A change to many documents is written in
 * parts. Its journal entry says whether it is meant to be done or undone, and `settle` brings the parts into
 * line with that, so neither a cancellation nor a crash leaves it half done.
 */
export class CorpusWriter {
  private readonly project: Project;
  private readonly analyses: AnalysisWriter;
  private readonly turns = new Turns();

  constructor(project: Project, analyses: AnalysisWriter) {
    this.project = project;
    this.analyses = analyses;
    awaitOtherProgram(project);
    while (this.isUnsettled()) this.settleSome();
  }

  /** `plan` is called once every earlier change is written. */
  commit(plan: () => SmallChange): Promise<Change | null> {
    const { project } = this;
    return this.inTurn(() =>
      project.transaction(() => {
        const { description, corpus, step } = plan();
        if (JSON.stringify(step.before) === JSON.stringify(step.after)) return null;
        const entry = project.journal.record(LINE, description, corpus?.toString() ?? null, () => [step]);
        return this.applySteps(entry, 'after');
      }),
    );
  }

  commitBulk<Item>(
    plan: () => BulkChange<Item> | Promise<BulkChange<Item>>,
    job: JobOptions,
  ): Promise<Change | null> {
    return this.inTurn(async () => {
      const change = await plan();
      const entry = await this.writeParts(change, job).finally(() => this.settle(job));
      await this.analyse(job);
      return entry && this.outcome(entry);
    });
  }

  /** `only` is the entry that the person means, where a later one may have been made. */
  replay(direction: 'undo' | 'redo', job: JobOptions, only?: number): Promise<Change | null> {
    const { journal } = this.project;
    return this.inTurn(async () => {
      const change = this.project.transaction(() => {
        const entry = direction === 'undo' ? journal.toUndo(LINE) : journal.toRedo(LINE);
        if (only !== undefined && entry?.id !== only)
          throw new InputError('That is no longer the latest change. Use Undo on the Corpora screen.');
        if (!entry) return null;
        journal.mark(entry.id, direction === 'undo');
        return this.applySteps(entry, direction === 'undo' ? 'before' : 'after');
      });
      await this.settle(job);
      await this.analyse(job);
      return change;
    });
  }

  /** If it is interrupted, the history is gone all the same, and the next call removes the rest. */
  freeSpace(job: JobOptions): Promise<{ freedBytes: number }> {
    const { project } = this;
    return this.inTurn(async () => {
      const [bytes, documents] = [project.bytes(), project.corpora.deletedDocuments()];
      project.journal.forget(LINE);
      while (project.transaction(() => project.corpora.purgeSome())) {
        const done = 1 - project.corpora.deletedDocuments() / Math.max(documents, 1);
        job.onProgress?.({ stage: 'Removing deleted documents', done });
        await pause(job);
      }
      job.onProgress?.({ stage: 'Shrinking the project file', done: 0 });
      await pause(job);
      project.shrink();
      return { freedBytes: Math.max(0, bytes - project.bytes()) };
    });
  }

  private inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.turns.take(async () => {
      await this.settle({});
      return await work();
    });
  }

  private applySteps(entry: Entry, side: 'before' | 'after'): Change {
    const earlier = this.outcome(entry).corpus;
    for (const step of this.project.journal.steps<CorpusStep>(LINE, entry.id))
      applyStep(this.project, step, side);
    const change = this.outcome(entry);
    return { ...change, formerName: change.corpus === earlier ? null : earlier };
  }

  private outcome({ id, description, focus }: Entry): Change {
    const corpus = focus === null ? null : this.project.corpora.nameOf(Number(focus));
    return { entry: id, description, corpus, formerName: null };
  }

  private async writeParts<Item>(
    { corpus, items, apply, describe }: BulkChange<Item>,
    job: JobOptions,
  ): Promise<Entry | null> {
    const { corpora, journal, settings } = this.project;
    let entry: number | undefined;
    let [next, changed] = [0, 0];
    while (next < items.length) {
      job.onProgress?.({ stage: 'Changing documents', done: next / items.length });
      await pause(job);
      this.project.transaction(() => {
        if (
          entry !== undefined &&
          (settings.get('unfinished-change') !== entry || journal.get(entry)?.undone)
        )
          throw new InputError(
            'Another program opened the project meanwhile, so nothing was changed. Try again.',
          );
        const patches: Patch[] = [];
        const end = performance.now() + PART_MS;
        do {
          const made = apply(items[next++]);
          for (const patch of made) patches.push(patch);
          if (made.length > 0) changed++;
        } while (next < items.length && performance.now() < end);
        if (changed === 0) return;
        entry ??= journal.record(LINE, '', String(corpus), () => []).id;
        journal.describe(entry, describe(changed));
        journal.addPart(entry, patches);
        corpora.countEdit(corpus);
        settings.set('unfinished-change', next < items.length ? entry : null);
        settings.set('changing-process', next < items.length ? process.pid : null);
      });
    }
    return entry === undefined ? null : journal.get(entry);
  }

  private isUnsettled(): boolean {
    return (
      Boolean(this.project.settings.get('unfinished-change')) || this.project.journal.unsettledParts() > 0
    );
  }

  /** It cannot be cancelled. */
  private async settle({ onProgress }: JobOptions): Promise<void> {
    for (let settled = 0; this.isUnsettled(); settled++) {
      const done = settled / (settled + this.project.journal.unsettledParts() || 1);
      onProgress?.({ stage: 'Restoring documents', done });
      this.settleSome();
      await setImmediate();
    }
  }

  private settleSome(): void {
    const { project } = this;
    const { corpora, documents, journal, settings } = project;
    project.transaction(() => {
      const unfinished = settings.get('unfinished-change') as number | null | undefined;
      if (unfinished) journal.mark(unfinished, true);
      const part = journal.unsettledPart();
      if (part) {
        const reversed = part.patches
          .reverse()
          .map(([number, change]) => applyPatch(project, documents.state(number), change));
        journal.settlePart(part.number, reversed);
        corpora.countEdit(Number(part.focus));
      } else if (unfinished) {
        journal.drop(unfinished);
        settings.set('unfinished-change', null);
      }
    });
  }

  /** The change stands if this is cancelled, and the next selection does the rest. */
  private async analyse(job: JobOptions): Promise<void> {
    if (!this.project.settings.get('analysis-incomplete')) return;
    try {
      await this.analyses.bringUpToDate(job);
    } catch (error) {
      if (!job.signal?.aborted) throw error;
    }
  }
}

/** Lets other calls in. */
async function pause({ signal }: JobOptions): Promise<void> {
  await setImmediate();
  if (signal?.aborted) throw new Cancelled();
}
