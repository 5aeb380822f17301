import type { reportInputs } from '../../contract/report';
import { study } from '../services';
import type { UseCases } from '../use-case';

export const REPORT_USE_CASES: UseCases<keyof typeof reportInputs> = {
  'report.export': (input, services, job) => study(services, 'exportReport', input, job),
};
