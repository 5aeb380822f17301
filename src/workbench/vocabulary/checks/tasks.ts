import { onceChecked } from './checking';
import { reportAll, summarise } from './reports';

export const CHECK_TASKS = {
  pool: {},
  editor: { summariseChecks: onceChecked(summarise), reportFindings: onceChecked(reportAll) },
};
