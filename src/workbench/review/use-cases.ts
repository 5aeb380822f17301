import type { reviewInputs } from '../../contract/review';
import type { UseCases } from '../use-case';
import { summariseBatch } from './batches';

export const REVIEW_USE_CASES: UseCases<keyof typeof reviewInputs> = {
  'batches.list': (_, { project }) => project.batches.all().map((batch) => summariseBatch(project, batch)),
};
