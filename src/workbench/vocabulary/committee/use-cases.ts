import type { committeeInputs } from '../../../contract/committee';
import type { UseCases } from '../../use-case';
import { ROUNDS } from './round';

export const COMMITTEE_USE_CASES: UseCases<keyof typeof committeeInputs> = {
  'committee.export': async (input, { project, pool }, job) => {
    const { round, ...written } = await pool.run('sendSheet', input, job);
    // Outside the history, so that a sheet can be read back whatever is undone.
    project.vocabularyRecords.set(input.vocabulary, ROUNDS, round.code, round);
    return written;
  },
  'committee.read': (input, { pool }, job) => pool.runEditor('reviewSheet', input, job),
  'committee.weigh': (input, { pool }, job) => pool.runEditor('weighSheet', input, job),
  'committee.apply': (input, { pool, graphs }, job) =>
    graphs.commit(() => pool.runEditor('planSheet', input, job)),
};
