import type { CheckSummary, FindingRow, ReportedFinding, Severity } from '../../../contract/checks';
import type { Page } from '../../../contract/vocabulary';
import { CHECKS } from '../../../core/vocabulary/checks/descriptions';
import { CHECK_IDS, checkNamed, keyOf, severityOf } from '../../../core/vocabulary/checks/finding';
import { XL_ROLES } from '../../../core/vocabulary/checks/kind-errors';
import { messageOf } from '../../../core/vocabulary/checks/messages';
import type { Findings } from '../../../core/vocabulary/checks/run';
import { MOST_LISTED } from '../../../core/vocabulary/checks/wording';
import type { Term } from '../../../core/vocabulary/terms';
import type { Thesaurus } from '../../../core/vocabulary/thesaurus';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import type { OpenVocabulary } from '../open-vocabulary';
import { fixerFor } from './fixing';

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

export function listFindings(
  { check, language, offset, limit }: Parsed<'checks.findings'>,
  findings: Findings,
  open: OpenVocabulary,
): Page<FindingRow> {
  const { thesaurus } = open;
  const fixer = fixerFor(open, language);
  const all = findings[checkNamed(check)];
  const rows = all.slice(offset, offset + limit).map((finding) => ({
    key: keyOf(finding),
    message: messageOf(finding, thesaurus, language),
    places: placesOf(thesaurus, finding.resources).map((uri) => ({
      uri,
      label: thesaurus.name(uri, language),
    })),
    canFix: fixer.canFix(finding),
  }));
  return { total: all.length, rows };
}

/** A SKOS-XL label is edited on its owner's form, and what is only linked to has no form. */
function placesOf(thesaurus: Thesaurus, resources: Term[]): Term[] {
  const places = resources.slice(0, MOST_LISTED).flatMap((uri) => {
    const kind = thesaurus.kindOf(uri);
    return kind && kind !== 'label' ? [uri] : XL_ROLES.flatMap((role) => thesaurus.graph.subjects(role, uri));
  });
  return [...new Set(places)].slice(0, MOST_LISTED);
}
