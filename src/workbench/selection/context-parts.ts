import type { CorpusDocument } from '../../core/candidates/corpus-document';
import type { ContextParts } from '../../core/candidates/count-candidates';
import { Counter, type CountingPlan } from '../../core/candidates/counting-plan';
import { survey, type Survey } from '../../core/candidates/survey';
import type { Progress } from '../../core/progress';
import { Lexicon } from '../../core/text/lexicon';
import type { TaskContext } from '../task-context';
import { readAnalyses, readLexicon } from './stored-text';

const DOCUMENTS_IN_A_PART = 1000;

/** Threads take parts one at a time from a shared counter, so none waits for a helper that has not started. */
export interface PartsJob {
  numbers: Int32Array;
  next: Int32Array;
}

const countParts = ({ numbers }: PartsJob): number => Math.ceil(numbers.length / DOCUMENTS_IN_A_PART);

function* takeParts(
  job: PartsJob,
  task: TaskContext,
  progress: Progress,
): Generator<[number, CorpusDocument[]]> {
  for (let part = Atomics.add(job.next, 0, 1); part < countParts(job); part = Atomics.add(job.next, 0, 1)) {
    progress(part / countParts(job));
    const numbers = job.numbers.subarray(part * DOCUMENTS_IN_A_PART, (part + 1) * DOCUMENTS_IN_A_PART);
    yield [part, readAnalyses(task.project, [...numbers])];
  }
}

export function surveyParts(job: PartsJob, task: TaskContext): Map<number, Survey> {
  const parts = takeParts(job, task, task.stage('Reading documents'));
  return new Map(parts.map(([part, documents]) => [part, survey(documents)]));
}

export function countInParts(
  job: PartsJob & { plan: CountingPlan },
  task: TaskContext,
  progress: Progress = task.stage('Counting terms'),
): { parts: number; counts: Int32Array } {
  const { plan } = job;
  const result = { parts: 0, counts: new Int32Array(plan.worth.length) };
  let counter: Counter | undefined;
  for (const [part, documents] of takeParts(job, task, progress)) {
    counter ??= new Counter(plan, plan.labels.length > 0 ? readLexicon(task.project) : new Lexicon());
    counter.countPart(part, documents, result.counts);
    result.parts++;
  }
  return result;
}

/** The context's documents, shared between this thread and the pool. The survey starts at once. */
export function shareContext(documents: number[], task: TaskContext): ContextParts {
  const numbers = Int32Array.from(documents);
  const newJob = (): PartsJob => ({ numbers, next: new Int32Array(new SharedArrayBuffer(4)) });
  const surveying = newJob();
  const parts = countParts(surveying);
  const surveyors = task.share<Map<number, Survey>>('surveyParts', surveying, parts - 1);
  return {
    async surveys() {
      const surveys = surveyParts(surveying, task);
      if (surveys.size < parts)
        for (const helper of surveyors) for (const [part, found] of await helper) surveys.set(part, found);
      return [...surveys].sort(([a], [b]) => a - b).map(([, found]) => found);
    },
    count(plan) {
      const counting = { ...newJob(), plan };
      const counters = task.share<ReturnType<typeof countInParts>>('countInParts', counting, parts - 1);
      return async (progress) => {
        const own = countInParts(counting, task, progress);
        if (own.parts < parts)
          for (const helper of counters)
            (await helper).counts.forEach((count, term) => (own.counts[term] += count));
        return own.counts;
      };
    },
  };
}
