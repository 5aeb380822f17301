import { userInfo } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import type { Replayed } from '../../contract/review';
import type { ReviewStep } from '../../project/journal';
import type { Project } from '../../project/project';
import { Turns } from '../turns';
import type { GraphWriter } from '../vocabulary/graph-writer';
import type { Ruling } from './decide';

type Proposal = Extract<ReviewStep, { store: 'candidate' }>;
type Change = Exclude<ReviewStep, Proposal>;

/** Writes what people decide, on the batch's line of the journal. */
export class DecisionWriter {
  /** A decision is planned and written in one turn, so that it sees all that came before it. */
  readonly turns = new Turns();
  private readonly project: Project;
  private readonly graphs: GraphWriter;

  constructor(project: Project, graphs: GraphWriter) {
    this.project = project;
    this.graphs = graphs;
  }

  get indexer(): string {
    return (this.project.settings.get('indexer') as string | undefined) ?? userInfo().username;
  }

  decide(batch: number, description: string, rulings: Ruling[], proposal?: Proposal): string | null {
    const [decidedBy, at] = [this.indexer, new Date().toISOString()];
    const changes = rulings.map(({ vocabulary, document, ...ruling }): Change => {
      const { concept } = ruling;
      const before = this.project.assignments.decision(vocabulary, document, concept);
      return {
        store: 'decision',
        vocabulary,
        document,
        concept,
        before,
        after: { ...ruling, decidedBy, at },
      };
    });
    return this.record(batch, description, changes, proposal);
  }

  markReviewed(batch: number, description: string, document: number): string | null {
    const { assignments, batches } = this.project;
    const after = { reviewedBy: this.indexer, at: new Date().toISOString() };
    const changes = batches
      .vocabularies(batch)
      .filter(({ vocabulary }) => assignments.review(vocabulary, document) === null)
      .map(({ vocabulary }): Change => ({ store: 'review', vocabulary, document, before: null, after }));
    return this.record(batch, description, changes);
  }

  replay(batch: number, undone: boolean): Promise<Replayed | null> {
    const { project, graphs } = this;
    const { journal, assignments } = project;
    return this.turns.take(async () => {
      project.batches.get(batch);
      const entry = undone ? journal.toUndo({ batch }) : journal.toRedo({ batch });
      if (!entry) return null;
      const steps = journal.steps<ReviewStep>({ batch }, entry.id);
      const proposal = steps.find((step) => step.store === 'candidate');
      const changes = steps.filter((step) => step.store !== 'candidate');

      const { isLost, isWhole } = await graphs.replayWith((replayEdit) => {
        if (proposal && !undone) replayEdit(proposal.vocabulary, false, proposal.entry);
        const isLost = proposal && !undone && journal.get(proposal.entry)?.undone !== false;
        journal.mark(entry.id, undone);
        const isWhole = isLost || this.reapply(batch, changes, undone);
        if (proposal && undone && !assignments.isDecided(proposal.vocabulary, proposal.concept))
          replayEdit(proposal.vocabulary, true, proposal.entry);
        return { isLost, isWhole };
      });

      const notes = [
        !isWhole && 'What has been changed since was left as it is.',
        isLost && 'The vocabulary has been edited since, so propose the concept again.',
        proposal &&
          undone &&
          journal.get(proposal.entry)?.undone === false &&
          'The candidate stays, since it is in use or the vocabulary has been edited since.',
      ];
      return { description: entry.description, focus: focusOf(changes), note: notes.find(Boolean) || null };
    });
  }

  private record(batch: number, description: string, changes: Change[], proposal?: Proposal): string | null {
    if (changes.length === 0) return null;
    this.project.transaction(() => {
      this.project.batches.get(batch);
      for (const change of changes) this.write(change, 'after');
      this.project.journal.record({ batch }, description, null, () => [...changes, proposal ?? []].flat());
    });
    return description;
  }

  /** Another batch may have decided the same thing since, and that decision stands. False where any was left. */
  private reapply(batch: number, changes: Change[], undone: boolean): boolean {
    const { assignments, batches, vocabularies } = this.project;
    const [from, to] = undone ? (['after', 'before'] as const) : (['before', 'after'] as const);
    const documents = new Set(batches.members(batch));
    const living = new Set(vocabularies.all().map(({ id }) => id));
    const untouched = changes.filter((change) => {
      const { vocabulary, document } = change;
      const now =
        change.store === 'review'
          ? assignments.review(vocabulary, document)
          : assignments.decision(vocabulary, document, change.concept);
      return documents.has(document) && living.has(vocabulary) && isDeepStrictEqual(now, change[from]);
    });
    for (const change of untouched) this.write(change, to);
    return untouched.length === changes.length;
  }

  private write(change: Change, side: 'before' | 'after'): void {
    const { assignments } = this.project;
    const { vocabulary, document } = change;
    if (change.store === 'review') return assignments.setReview(vocabulary, document, change[side]);
    const decision = change[side];
    if (decision) assignments.decide(vocabulary, document, decision);
    else assignments.undecide(vocabulary, document, change.concept);
  }
}

function focusOf(changes: Change[]): Replayed['focus'] {
  const [first] = changes;
  const { document, vocabulary } = first;
  if (changes.some((change) => change.document !== document)) return null;
  return { document, vocabulary, uri: first.store === 'decision' ? first.concept : null };
}
