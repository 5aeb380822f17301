import type { Thesaurus } from '../thesaurus';
import { CHECK_IDS, type CheckId, type Finding } from './finding';
import { kindErrors, otherThanConcepts, XL_ROLES } from './kind-errors';
import { labelErrors, roleErrors } from './label-errors';
import { ancestryOf, clashingMatches, relatedAncestors } from './link-errors';
import { ABOVE, BESIDE, INEXACT } from './links';
import { Survey } from './survey';

export type Findings = Record<CheckId, Finding[]>;

/** Resources between two pauses. */
const BATCH = 4096;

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
    if (i % BATCH === 0) yield (0.5 * i) / uris.length;
    const resource = survey.enter(uris[i]);
    report(labelErrors(resource.uri, resource.labels));
    if (usesXl) report(roleErrors(thesaurus, resource.uri));
  }
  report(kindErrors(thesaurus, otherThanConcepts(thesaurus)));
  report(clashingMatches(graph, INEXACT.all(graph)));
  const ancestry = ancestryOf(
    graph,
    ABOVE.all(graph).map(([child]) => child),
  );
  report(relatedAncestors(ancestry, BESIDE.all(graph)));
  report(ancestry.cycles.map((resources) => ({ check: 'cycle', resources })));
  return findings;
}
