import type { ReviewOutputs } from '../../contract/review';
import type { Assignment } from '../../contract/indexing';
import { AssignmentReader } from '../indexing/assignments';
import { settingFor } from '../indexing/setting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { describeModel } from './batches';
import { rulingsOn, type Ruling } from './decide';

const THRESHOLDS = Array.from({ length: 19 }, (_, i) => (i + 1) / 20);

type Undecided = Assignment & { vocabulary: number; document: number; score: number };

function* undecidedIn(task: TaskContext, batch: number): Generator<Undecided> {
  const { batches, documents } = task.project;
  batches.get(batch);
  const briefs = documents.briefs(batches.queue(batch).map(({ number }) => number));
  for (const { vocabulary } of batches.vocabularies(batch)) {
    const reader = new AssignmentReader(task, vocabulary);
    const { subjects } = settingFor(task, vocabulary);
    const progress = task.stage('Reading the suggestions');
    for (const [i, brief] of briefs.entries()) {
      progress(i / briefs.length);
      const { assignments, isReviewed } = reader.read(brief);
      for (const each of isReviewed ? [] : assignments)
        if (each.state === 'suggested' && subjects.numberOf(each.uri) !== undefined)
          yield { ...each, vocabulary, document: brief.number, score: each.score ?? 0 };
    }
  }
}

export function countConfident(
  { batch }: Parsed<'review.confidence'>,
  task: TaskContext,
): ReviewOutputs['review.confidence'] {
  const { project } = task;
  const all = Array.from(undecidedIn(task, batch), ({ score, document }) => ({ score, document }));
  const counts = THRESHOLDS.map((threshold) => {
    const documents = all.filter(({ score }) => score >= threshold).map(({ document }) => document);
    return { threshold, suggestions: documents.length, documents: new Set(documents).size };
  });
  const used = project.batches.vocabularies(batch);
  return { counts, isCalibrated: used.every(({ model }) => describeModel(project, model)?.isCalibrated) };
}

/** The rulings on each suggestion. */
export function planBulk({ batch, threshold }: Parsed<'review.acceptAbove'>, task: TaskContext): Ruling[][] {
  return undecidedIn(task, batch)
    .filter(({ score }) => score >= threshold)
    .map((each) => rulingsOn(each, each, 'accepted', true))
    .toArray();
}
