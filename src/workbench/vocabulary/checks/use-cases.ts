import type { checkInputs } from '../../../contract/checks';
import type { JobOptions } from '../../../contract/jobs';
import { prepareUsage } from '../../concept-usage/prepare';
import type { UseCases } from '../../use-case';
import type { Turn } from './checking';

/** Each turn joins the back of the editor thread's queue, and a cancelled job takes no more. */
async function inTurns<Answer>(job: JobOptions, take: () => Promise<Turn<Answer>>): Promise<Answer> {
  for (;;) {
    const turn = await take();
    if ('answer' in turn) return turn.answer;
    job.onProgress?.({ stage: 'Checking the vocabulary', done: turn.done });
  }
}

export const CHECK_USE_CASES: UseCases<keyof typeof checkInputs> = {
  'checks.summary': (input, { pool }, job) =>
    inTurns(job, () => pool.runEditor('summariseChecks', input, job)),
  'checks.all': (input, { pool }, job) => inTurns(job, () => pool.runEditor('reportFindings', input, job)),
  'checks.findings': (input, { pool }, job) => inTurns(job, () => pool.runEditor('listFindings', input, job)),
  'checks.fixes': (input, { pool }, job) => inTurns(job, () => pool.runEditor('listFixes', input, job)),
  'checks.preview': async (input, { pool }, job) => {
    await prepareUsage(pool, input.vocabulary, job);
    return inTurns(job, () => pool.runEditor('previewFix', input, job));
  },
  'checks.fix': (input, { pool, graphs }, job) =>
    graphs.commit(() => inTurns(job, () => pool.runEditor('planFix', input, job))),
};
