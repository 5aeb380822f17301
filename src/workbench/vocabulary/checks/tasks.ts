import { onceChecked } from './checking';
import { listFixes, planFix, previewFix } from './fixing';
import { listFindings, reportAll, summarise } from './reports';

export const CHECK_TASKS = {
  pool: {},
  editor: {
    summariseChecks: onceChecked(summarise),
    reportFindings: onceChecked(reportAll),
    listFindings: onceChecked(listFindings),
    listFixes: onceChecked(listFixes),
    previewFix: onceChecked(previewFix),
    planFix: onceChecked(planFix),
  },
};
