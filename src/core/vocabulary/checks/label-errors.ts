import { LABEL_ROLES, XL } from '../namespaces';
import { isLiteral, literal, type Term } from '../terms';
import type { Label, Thesaurus } from '../thesaurus';
import type { Finding } from './finding';
import { repeated } from './repeated';

/** S13 and S14, among the labels of one resource. */
export function labelErrors(resource: Term, labels: Label[]): Finding[] {
  const findings: Finding[] = [];
  if (labels.length < 2) return findings;
  for (const [detail, same] of repeated(labels, ({ text, language }) => literal(text, language)))
    findings.push({ check: 'S13', resources: [resource], detail, labels: same });
  const preferred = labels.filter(({ role }) => role === 'prefLabel');
  for (const [detail, same] of repeated(preferred, ({ language }) => language))
    findings.push({ check: 'S14', resources: [resource], detail, labels: same });
  return findings;
}

/** S58: the SKOS-XL labels that fill several roles for a resource. The terms are those roles. */
export function roleErrors({ graph }: Thesaurus, resource: Term): Finding[] {
  const uses = LABEL_ROLES.flatMap((role) =>
    graph.objects(resource, XL[role]).map((node) => ({ role, node })),
  );
  return repeated(uses, ({ node }) => node)
    .filter(([node]) => !isLiteral(node))
    .map(([node, same]) => ({
      check: 'S58',
      resources: [resource, node],
      detail: node,
      terms: same.map(({ role }) => role),
    }));
}
