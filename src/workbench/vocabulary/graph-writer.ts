import { randomUUID } from 'node:crypto';
import type { EditResult, JournalEntry } from '../../contract/vocabulary';
import { InputError } from '../../core/errors';
import type { Step } from '../../project/journal';
import type { Project } from '../../project/project';
import { Turns } from '../turns';
import type { Plan } from './plan';

/** Commits plans, undoes and redoes, one at a time and in the order asked, however fast the keys come. */
export class GraphWriter {
  private readonly project: Project;
  private readonly turns = new Turns();
  private offered: { token: string; plan: Plan; alongside?: () => void } | undefined;

  constructor(project: Project) {
    this.project = project;
  }

  /** `makePlan` is called once every earlier change is written. */
  commit(makePlan: () => Plan | Promise<Plan>): Promise<EditResult> {
    return this.turns.take(async () => this.write(await makePlan()));
  }

  /** As `commit`, with more to write in the same transaction. */
  commitWith<Result>(makePlan: () => Promise<Plan>, more: (edit: EditResult) => Result): Promise<Result> {
    return this.turns.take(async () => {
      const plan = await makePlan();
      return this.project.transaction(() => more(this.write(plan)));
    });
  }

  /** Keeps a plan while a person looks at it, in place of the last one. Gives the token for `accept`. */
  offer(plan: Plan, alongside?: () => void): string {
    this.offered = { token: randomUUID(), plan, alongside };
    return this.offered.token;
  }

  accept(vocabulary: number, token: string): Promise<EditResult> {
    return this.turns.take(() => {
      const { offered } = this;
      if (offered?.token !== token || offered.plan.vocabulary !== vocabulary)
        throw new InputError('That comparison is out of date. Compare the file again.');
      this.offered = undefined;
      return this.write(offered.plan, offered.alongside);
    });
  }

  undo(vocabulary: number): Promise<JournalEntry | null> {
    return this.turns.take(() => this.replay(vocabulary, true));
  }

  redo(vocabulary: number): Promise<JournalEntry | null> {
    return this.turns.take(() => this.replay(vocabulary, false));
  }

  /** For work that undoes or redoes an entry, if that is the next, in the same transaction as its own writes. */
  replayWith<Result>(
    work: (replay: (vocabulary: number, undone: boolean, entry: number) => void) => Result,
  ): Promise<Result> {
    return this.turns.take(() => this.project.transaction(() => work((...args) => this.replay(...args))));
  }

  private write(plan: Plan, alongside?: () => void): EditResult {
    const { vocabulary, pages, description, focus = null, created = [], records = [] } = plan;
    const { vocabularies, graphs, journal, vocabularyRecords } = this.project;
    return this.project.transaction(() => {
      vocabularies.get(vocabulary);
      // A page numbers its terms after those of the pages before it.
      if (graphs.revision(vocabulary) !== plan.revision)
        throw new InputError('The vocabulary was changed in the meantime, so nothing was done. Try again.');
      alongside?.();
      const steps: Step[] = [];
      for (const { kind, key, value: after } of records) {
        const before = vocabularyRecords.get(vocabulary, kind, key);
        if (JSON.stringify(before) === JSON.stringify(after)) continue;
        vocabularyRecords.set(vocabulary, kind, key, after);
        steps.push({ store: 'record', kind, key, before, after });
      }
      if (pages.length + steps.length === 0) return { entry: null, created };
      const entry = journal.record(vocabulary, description, focus, (id) =>
        pages.length > 0 ? [...steps, { store: 'graph', ...graphs.append(vocabulary, pages, id) }] : steps,
      );
      return { entry, created };
    });
  }

  private replay(vocabulary: number, undone: boolean, only?: number): JournalEntry | null {
    const { graphs, journal, vocabularyRecords } = this.project;
    return this.project.transaction(() => {
      const entry = undone ? journal.toUndo(vocabulary) : journal.toRedo(vocabulary);
      if (!entry || entry.id !== (only ?? entry.id)) return null;
      const steps = journal.steps(vocabulary, entry.id);
      for (const step of undone ? steps.reverse() : steps) {
        if (step.store === 'graph') graphs.repeat(vocabulary, step, undone);
        else vocabularyRecords.set(vocabulary, step.kind, step.key, undone ? step.before : step.after);
      }
      journal.mark(entry.id, undone);
      return { ...entry, undone };
    });
  }
}
