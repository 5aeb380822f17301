import type { Editor } from '../../editor';
import { SKOS } from '../../namespaces';
import { textOf, type Term } from '../../terms';
import { EXACT, INEXACT, Link, MAPPED, pathBetween, SEMANTIC } from '../links';
import { NOT_IN_IRI } from '../term-warnings';
import { listed } from '../wording';
import { resettle } from './hierarchy-fixes';
import { mergeIntoOne } from './label-fixes';
import { fix, removeAll, type Case, type Fix, type Remedies } from './remedy';

/** Each relation within a scheme, and the mapping that says the same between schemes. */
const COUNTERPARTS = [
  ['broader', 'broadMatch', new Link([SKOS.broadMatch], [SKOS.narrowMatch])],
  ['narrower', 'narrowMatch', new Link([SKOS.narrowMatch], [SKOS.broadMatch])],
  ['related', 'relatedMatch', new Link([SKOS.relatedMatch])],
] as const;

/** Removes a finding's link, or leads it to the heirs of its target. */
function redirect(
  editor: Editor,
  { resources: [resource], detail: target, terms }: Case,
  heirs: Term[],
): void {
  const { graph } = editor;
  const parents = editor.broader(resource).length;
  for (const [subject, predicate, object] of new Link(terms).between(graph, resource, target)) {
    if (predicate === SKOS.member) continue;
    graph.remove(subject, predicate, object);
    if (!SEMANTIC.forward.includes(predicate)) continue;
    for (const heir of heirs.filter((uri) => uri !== resource))
      graph.add(subject === target ? heir : subject, predicate, object === target ? heir : object);
  }
  if (terms.includes(SKOS.member)) {
    // Only an ordered collection needs all its members read.
    if (editor.isOrdered(resource))
      editor.setMembers(
        resource,
        editor.members(resource).flatMap((uri) => (uri === target ? heirs : [uri])),
      );
    else for (const heir of heirs) graph.add(resource, SKOS.member, heir);
    graph.remove(resource, SKOS.member, target);
  }
  if (parents > 0 && editor.broader(resource).length === 0) resettle(editor, resource);
}

const REMOVE_LINK = {
  forAll: 'Remove the links',
  fixes: (finding: Case): Fix[] => fix('Remove the link', (editor) => redirect(editor, finding, [])),
};

function toSuccessors(finding: Case): Fix[] {
  const { thesaurus, resources, detail: target, terms, name } = finding;
  const heirs = thesaurus
    .successors(target)
    .filter(
      (uri) => uri !== resources[0] && thesaurus.isConcept(uri) && thesaurus.status(uri) !== 'deprecated',
    );
  const canFollow = terms.some((term) => term === SKOS.member || SEMANTIC.forward.includes(term));
  if (heirs.length === 0 || !canFollow) return [];
  return fix(`Link to ${listed(heirs, name)} instead`, (editor) => redirect(editor, finding, heirs));
}

const siteOf = (iri: Term): string | undefined => /^https?:\/\/([^/]+)/.exec(iri)?.[1];

/** A link to another site was most likely meant as a mapping. */
function toMapping(finding: Case): Fix[] {
  const {
    thesaurus,
    resources: [resource],
    detail: target,
  } = finding;
  if (!siteOf(target) || siteOf(target) === siteOf(resource) || !thesaurus.isConcept(resource)) return [];
  const meant = COUNTERPARTS.filter(([relation]) => thesaurus[relation](resource).includes(target));
  if (meant.length === 0) return [];
  return fix('Make it a mapping to the other vocabulary', (editor) => {
    redirect(editor, finding, []);
    for (const [, mapping] of meant) editor.link(resource, mapping, target);
  });
}

function toRelation({ thesaurus: { graph }, resources: [one, other] }: Case): Fix[] {
  const meant = COUNTERPARTS.filter(([, , link]) => link.between(graph, one, other).length > 0);
  if (meant.length !== 1) return [];
  const [[relation]] = meant;
  return fix(`Make it an ordinary ${relation} link`, (editor) => {
    removeAll(editor, MAPPED.between(graph, one, other));
    editor.link(one, relation, other);
    if (relation !== 'related') resettle(editor, relation === 'broader' ? one : other);
  });
}

/** Offered where no chain of exact matches joins the two as well. */
function dropExactMatch({ thesaurus: { graph }, resources: [one, other] }: Case): Fix[] {
  const next = (uri: Term): Term[] =>
    EXACT.from(graph, uri).filter((match) => uri !== one || match !== other);
  if (one === other || pathBetween(one, other, next).length > 0) return [];
  return fix('Remove the exact match', (editor) => removeAll(editor, EXACT.between(graph, one, other)));
}

function toUri({ resources: [resource], terms: [predicate, text] }: Case): Fix[] {
  const uri = textOf(text)
    .trim()
    .replace(/^<(.*)>$/, '$1');
  if (!/^(https?:\/\/|urn:)./i.test(uri) || NOT_IN_IRI.test(uri)) return [];
  return fix('Turn the text into a URI', ({ graph }) => {
    graph.remove(resource, predicate, text);
    graph.add(resource, predicate, uri);
  });
}

export const LINK_FIXES: Remedies = {
  S46: [
    {
      forAll: 'Keep the exact matches, and remove the others',
      fixes: ({ resources: [one, other] }) =>
        fix('Keep the exact match, and remove the other', (editor) =>
          removeAll(editor, INEXACT.between(editor.graph, one, other)),
        ),
    },
    { fixes: dropExactMatch },
  ],
  'self-link': [REMOVE_LINK],
  'link-to-missing': [
    { forAll: 'Make mappings of the links that lead to another site', fixes: toMapping },
    REMOVE_LINK,
  ],
  'link-to-deprecated': [{ forAll: 'Link to the successors instead', fixes: toSuccessors }, REMOVE_LINK],
  'mapping-in-scheme': [
    { forAll: 'Make ordinary links of broader, narrower and related matches', fixes: toRelation },
    {
      forAll: 'Remove the mappings',
      fixes: ({ resources: [one, other] }) =>
        fix('Remove the mapping', (editor) => removeAll(editor, MAPPED.between(editor.graph, one, other))),
    },
    {
      fixes: (finding) => {
        const [one, other] = finding.resources;
        return EXACT.between(finding.thesaurus.graph, one, other).length > 0 ? mergeIntoOne(finding) : [];
      },
    },
  ],
  'mapping-as-text': [
    { forAll: 'Turn texts that are addresses into URIs', fixes: toUri },
    {
      forAll: 'Remove the mappings',
      fixes: ({ resources: [resource], terms: [predicate, text] }) =>
        fix('Remove the mapping', ({ graph }) => graph.remove(resource, predicate, text)),
    },
  ],
};
