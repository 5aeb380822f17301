import { isGiven, makerName, type Assignment } from '../../contract/indexing';
import type { ModelDescription } from '../../contract/models';
import type { ReviewOutputs } from '../../contract/review';
import { AssignmentReader } from '../indexing/assignments';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { describeModel } from './batches';
import { rulingsOn, type Ruling } from './decide';

const THRESHOLDS = Array.from({ length: 19 }, (_, i) => (i + 1) / 20);

interface Scored extends Assignment {
  vocabulary: number;
  document: number;
  score: number;
  /** Undecided, in a document that is not yet reviewed. */
  isOpen: boolean;
  /** A person has decided on it or passed it over, and its score is from what suggests now. */
  isJudged: boolean;
}

function* scoredIn(task: TaskContext, batch: number): Generator<Scored> {
  const { batches, documents, models } = task.project;
  batches.get(batch);
  const briefs = documents.briefs([...batches.queue(batch).numbers]);
  for (const { vocabulary, model } of batches.vocabularies(batch)) {
    const reader = new AssignmentReader(task, vocabulary);
    const heading = model === null ? null : models.heading<ModelDescription>(model);
    const isCurrent = ({ suggestedBy, at }: Assignment): boolean =>
      suggestedBy === makerName(heading?.name ?? null) &&
      (at ?? '') >= (heading?.description.trainedAt ?? '');
    const progress = task.stage('Reading the suggestions');
    for (const [i, brief] of briefs.entries()) {
      progress(i / briefs.length);
      const { assignments, isReviewed } = reader.read(brief);
      for (const each of assignments) {
        const { score, state, inBulk } = each;
        if (score === null) continue;
        const isSeen = isReviewed || (state !== 'suggested' && !inBulk);
        const isOpen = state === 'suggested' && !isReviewed;
        yield {
          ...each,
          vocabulary,
          document: brief.number,
          score,
          isOpen,
          isJudged: isSeen && isCurrent(each),
        };
      }
    }
  }
}

export function countConfident(
  { batch }: Parsed<'review.confidence'>,
  task: TaskContext,
): ReviewOutputs['review.confidence'] {
  const { project } = task;
  const tallies = THRESHOLDS.map((threshold) => {
    return { threshold, suggestions: 0, documents: new Set<number>(), judged: 0, accepted: 0 };
  });
  for (const each of scoredIn(task, batch))
    for (const tally of tallies) {
      if (each.score < tally.threshold) break;
      if (each.isOpen) {
        tally.suggestions++;
        tally.documents.add(each.document);
      } else if (each.isJudged) {
        tally.judged++;
        if (isGiven(each)) tally.accepted++;
      }
    }
  const used = project.batches.vocabularies(batch);
  return {
    counts: tallies.map((tally) => ({ ...tally, documents: tally.documents.size })),
    isCalibrated: used.every(({ model }) => describeModel(project, model)?.isCalibrated),
  };
}

/** The rulings on each suggestion. */
export function planBulk({ batch, threshold }: Parsed<'review.acceptAbove'>, task: TaskContext): Ruling[][] {
  return scoredIn(task, batch)
    .filter(({ isOpen, score }) => isOpen && score >= threshold)
    .map((each) => rulingsOn(each, each, 'accepted', true))
    .toArray();
}
