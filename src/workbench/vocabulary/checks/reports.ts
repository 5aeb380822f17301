import type { CheckSummary, ReportedFinding, Severity } from '../../../contract/checks';
import { CHECKS } from '../../../core/vocabulary/checks/descriptions';
import { CHECK_IDS, severityOf } from '../../../core/vocabulary/checks/finding';
import { messageOf } from '../../../core/vocabulary/checks/messages';
import type { Findings } from '../../../core/vocabulary/checks/run';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import type { OpenVocabulary } from '../open-vocabulary';

export function summarise(_: Parsed<'checks.summary'>, findings: Findings): CheckSummary {
  const checks = CHECK_IDS.map((check) => {
    const { title, rule, why } = CHECKS[check];
    return {
      check,
      severity: severityOf(check),
      title,
      explanation: `${rule}. ${why}`,
      count: findings[check].length,
    };
  });
  const total = (wanted: Severity): number =>
    checks.reduce((sum, { severity, count }) => sum + (severity === wanted ? count : 0), 0);
  return { errors: total('error'), warnings: total('warning'), checks };
}

export function reportAll(
  { language }: Parsed<'checks.all'>,
  findings: Findings,
  { thesaurus }: OpenVocabulary,
  task: TaskContext,
): ReportedFinding[] {
  const progress = task.stage('Describing the findings');
  return CHECK_IDS.flatMap((check) => findings[check]).map((finding, i, all) => {
    if (i % 1024 === 0) progress(i / all.length);
    const { check, resources } = finding;
    return {
      check,
      severity: severityOf(check),
      resources,
      message: messageOf(finding, thesaurus, language),
    };
  });
}
