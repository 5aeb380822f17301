import type { reviewInputs } from '../../contract/review';
import { InputError } from '../../core/errors';
import type { UseCases } from '../use-case';
import { counted, quoteList } from '../wording';
import { requireUsable, summariseBatch } from './batches';
import { rulingsOn, type Ruling } from './decide';
import { briefAt, titleOf } from './reading';
import { retrainBatch } from './retrain';
import { runBatch } from './run-batch';

export const REVIEW_USE_CASES: UseCases<keyof typeof reviewInputs> = {
  'batches.list': (_, { project }) => project.batches.all().map(({ id }) => summariseBatch(project, id)),
  'batches.preview': async (input, { pool }, job) => {
    const { numbers, notes } = await pool.run('planBatch', input, job);
    return { documents: numbers.length, notes };
  },
  'batches.create': async (input, { project, pool }, job) => {
    const { numbers } = await pool.run('planBatch', input, job);
    if (numbers.length === 0)
      throw new InputError('All of those documents have subjects already, so the batch would be empty.');
    return project.transaction(() => {
      requireUsable(project, input.vocabularies);
      const batch = project.batches.add(input.name, project.corpora.named(input.set.corpus).id, numbers);
      project.batches.use(batch, input.vocabularies);
      return summariseBatch(project, batch);
    });
  },
  'batches.suggest': ({ batch }, services, job) => runBatch(services, batch, job).then(() => null),
  'batches.rename': ({ batch, name }, { project }) => {
    project.batches.rename(batch, name);
    return null;
  },
  'batches.use': ({ batch, vocabularies }, { project }) => {
    requireUsable(project, vocabularies);
    project.transaction(() => project.batches.use(batch, vocabularies));
    return null;
  },
  'batches.retrain': ({ batch }, services, job) => retrainBatch(services, batch, job),
  'batches.delete': ({ batch }, { project }) => {
    project.transaction(() => {
      project.batches.delete(batch);
      project.journal.forget({ batch });
    });
    return null;
  },

  'review.indexer': (_, { decisions }) => decisions.indexer,
  'review.sign': ({ name }, { project }) => {
    project.settings.set('indexer', name);
    return null;
  },
  'review.open': (input, { pool }, job) => pool.runEditor('openBatch', input, job),
  'review.titles': ({ numbers }, { project }) =>
    Object.fromEntries(
      numbers
        .flatMap((number) => project.documents.heading(number) ?? [])
        .map(({ number, title, opening, id }) => [number, title || opening.trim() || id]),
    ),
  'review.text': (input, { pool }, job) => pool.runEditor('readDocument', input, job),
  'review.sheet': async (input, { analyses, pool }, job) => {
    await analyses.bringUpToDate(job);
    return pool.runEditor('readSheet', input, job);
  },
  'review.visit': ({ batch, document }, { project }) => {
    project.batches.visit(batch, document);
    return null;
  },
  'review.options': (input, { pool }, job) => pool.runEditor('findOptions', input, job),

  // These take no job: a decision that was made is written even while the project is closing.
  'review.decide': (input, { decisions, pool }) =>
    decisions.turns.take(async () => {
      const { description, rulings } = await pool.runEditor('planRulings', input, {});
      return decisions.decide(input.batch, description, rulings);
    }),
  'review.propose': (input, { decisions, graphs, pool }) =>
    decisions.turns.take(() =>
      graphs.commitWith(
        () => pool.runEditor('planProposal', { ...input, proposer: decisions.indexer }, {}),
        ({ entry, created }) => {
          const { batch, vocabulary } = input;
          if (!entry) throw new Error('A proposal changed nothing.');
          const [uri] = created;
          const proposal = { store: 'candidate', vocabulary, concept: uri, entry: entry.id } as const;
          const rulings = rulingsOn(input, { uri }, 'added');
          return { uri, description: decisions.decide(batch, entry.description, rulings, proposal) };
        },
      ),
    ),
  'review.finish': (input, { decisions, project }) =>
    decisions.turns.take(() => {
      const title = quoteList([titleOf(briefAt(project, input))]);
      return decisions.markReviewed(input.batch, `Mark ${title} as reviewed`, input.document);
    }),

  'review.confidence': (input, { pool }, job) => pool.run('countConfident', input, job),
  'review.acceptAbove': async (input, { decisions, pool, project: { assignments } }, job) => {
    // Planned out of turn, since it can take a while. What a person decides meanwhile stands.
    const planned = await pool.run('planBulk', input, job);
    const isOpen = ({ vocabulary, document, concept }: Ruling): boolean =>
      !assignments.decision(vocabulary, document, concept) && !assignments.review(vocabulary, document);
    return decisions.turns.take(() => {
      const open = planned.filter((rulings) => rulings.every(isOpen));
      const description = `Accept ${counted(open.length, 'suggestion')} scored ${input.threshold.toFixed(2)} or more`;
      return decisions.decide(input.batch, description, open.flat());
    });
  },
  'review.undo': ({ batch }, { decisions }) => decisions.replay(batch, true),
  'review.redo': ({ batch }, { decisions }) => decisions.replay(batch, false),
};
