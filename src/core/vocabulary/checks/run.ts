import type { Thesaurus } from '../thesaurus';
import { CHECK_IDS, type CheckId, type Finding } from './finding';
import { kindErrors, otherThanConcepts, XL_ROLES } from './kind-errors';
import { labelErrors, roleErrors } from './label-errors';
import {
  labelWarnings,
  missingLanguages,
  missingNotes,
  repeatedNotations,
  sharedLabels,
} from './label-warnings';
import { clashingMatches, relatedAncestors } from './link-errors';
import { linkWarnings, mappingWarnings } from './link-warnings';
import { ABOVE, BESIDE, INEXACT } from './links';
import { hierarchyWarnings, isolationWarnings } from './structure-warnings';
import { Survey } from './survey';
import { termWarnings } from './term-warnings';

export type Findings = Record<CheckId, Finding[]>;

/** Resources between two pauses. */
const BATCH = 4096;
/** About the share of the time that the survey takes. */
const SURVEY_SHARE = 0.4;

function cyclesAndRelatedAncestors(survey: Survey): Finding[] {
  const ancestry = survey.hierarchy(ABOVE);
  const cycles = ancestry.cycles.map((resources): Finding => ({ check: 'cycle', resources }));
  return [...cycles, ...relatedAncestors(ancestry, BESIDE.all(survey))];
}

const PASSES: ((survey: Survey) => Finding[])[] = [
  (survey) => kindErrors(survey.thesaurus, otherThanConcepts(survey.thesaurus)),
  (survey) => clashingMatches(survey.graph, INEXACT.all(survey)),
  cyclesAndRelatedAncestors,
  hierarchyWarnings,
  isolationWarnings,
  labelWarnings,
  sharedLabels,
  missingLanguages,
  missingNotes,
  repeatedNotations,
  linkWarnings,
  mappingWarnings,
  termWarnings,
];

/**
 * Runs every check. It pauses often with the share done, so that the thread that holds the graph can
 * answer other calls in between. The graph must stay the same until the end.
 */
export function* runChecks(thesaurus: Thesaurus): Generator<number, Findings> {
  const { graph } = thesaurus;
  const findings = Object.fromEntries(CHECK_IDS.map((id): [CheckId, Finding[]] => [id, []])) as Findings;
  const report = (found: Finding[]): void => {
    for (const finding of found) findings[finding.check].push(finding);
  };

  const survey = new Survey(thesaurus);
  const usesXl = XL_ROLES.some((role) => graph.uses(role) > 0);
  const uris = graph.resources();
  for (let i = 0; i < uris.length; i++) {
    if (i % BATCH === 0) yield (SURVEY_SHARE * i) / uris.length;
    report(labelErrors(uris[i], survey.enter(uris[i])));
    if (usesXl) report(roleErrors(thesaurus, uris[i]));
  }
  survey.groupBySchemes();
  for (const [i, pass] of PASSES.entries()) {
    yield SURVEY_SHARE + ((1 - SURVEY_SHARE) * i) / PASSES.length;
    report(pass(survey));
  }
  return findings;
}
