import { propertyName } from '../facts';
import type { LabelRole } from '../namespaces';
import { isBlank, localName, textOf, type Term } from '../terms';
import { bestFor, type ResourceKind, type Thesaurus } from '../thesaurus';
import { CHECKS } from './descriptions';
import { severityOf, type CheckId, type Finding } from './finding';
import { literalForms, usesAs } from './kind-errors';
import {
  counted,
  inLanguage,
  KIND_NAMES,
  languageName,
  listed,
  MOST_LISTED,
  quoted,
  ROLE_NAMES,
} from './wording';

/** What a message is made of. The verbs let a refusal say what would be so. */
interface Words extends Required<Finding> {
  thesaurus: Thesaurus;
  language: string;
  name: (resource: Term) => string;
  /** The names of the first two resources. */
  one: string;
  other: string;
  is: string;
  has: string;
}

const roles = (names: string[]): string => listed(names, (role) => ROLE_NAMES[role as LabelRole]);

function twoKinds({ thesaurus, resources: [resource], detail, name, one, is }: Words): string {
  const declared = thesaurus.declaredKinds(resource);
  const kinds = (detail.split(' ') as ResourceKind[]).map((kind) => {
    if (declared.includes(kind)) return `a ${KIND_NAMES[kind]}`;
    const [[subject, predicate, object]] = usesAs(thesaurus, resource, kind);
    const link = subject === resource ? `to ${name(object)}` : `from ${name(subject)}`;
    return `a ${KIND_NAMES[kind]} (by the ${propertyName(predicate)} link ${link})`;
  });
  return `${one} ${is} both ${kinds.join(' and ')}.`;
}

function sharedLabel({ resources, labels, name, language }: Words): string {
  const { text, language: tag } = bestFor(labels, language) ?? labels[0];
  const others = new Set(labels.map((label) => label.language + label.text.toLowerCase())).size - 1;
  const more = others > 0 ? ` They share ${counted(others, 'more label')}.` : '';
  return `${listed(resources, name)} have the same label ${inLanguage(tag)}, ${quoted(text)}.${more}`;
}

const MESSAGES: Record<CheckId, (words: Words) => string> = {
  S9: twoKinds,
  S13: ({ one, has, labels }) =>
    `${one} ${has} ${quoted(labels[0].text)} as its ${roles(labels.map(({ role }) => role))} label ${inLanguage(labels[0].language)}.`,
  S14: ({ one, has, labels, detail }) =>
    `${one} ${has} ${counted(labels.length, 'preferred label')} ${inLanguage(detail)}: ${listed(labels, ({ text }) => quoted(text))}.`,
  S27: ({ one, other, is }) => `${one} ${is} both related to ${other} and below it in the hierarchy.`,
  S37: twoKinds,
  S46: ({ one, other, is }) =>
    `${one} ${is} both an exact match of ${other} and a broader, narrower or related match.`,
  S48: twoKinds,
  S52: ({ thesaurus, resources: [label], terms, name, has }) => {
    const [owner] = thesaurus.graph.mentions(label);
    const forms = terms.length > 0 ? `${terms.length} texts: ${listed(terms, name)}` : 'no text';
    return `${owner ? `A SKOS-XL label of ${name(owner[0])}` : `The SKOS-XL label ${quoted(label)}`} ${has} ${forms}.`;
  },
  S58: ({ one, other, has, terms }) =>
    `${one} ${has} the SKOS-XL label ${other} as its ${roles(terms)} label.`,

  cycle: ({ resources, name, one, other, is }) =>
    resources.length === 2
      ? `${one} ${is} both above and below ${other}.`
      : `${one} ${is} its own ancestor, in a cycle with ${listed(resources.slice(1), name)}.`,
  'self-link': ({ one, is, terms }) => `${one} ${is} linked to itself by ${listed(terms, propertyName)}.`,
  'redundant-parent': ({ one, other, terms, name }) =>
    `${one} is directly below ${other}, and also below it through ${name(terms[0])}.`,
  'related-siblings': ({ one, other, terms, name }) =>
    `${one} and ${other} are related, and both are directly below ${name(terms[0])}.`,
  orphan: ({ one }) => `${one} has no broader, narrower or related concept.`,
  'cut-off-cluster': ({ resources, name }) => `${listed(resources, name)} are linked only to one another.`,
  'no-top-concept': ({ one }) => `The scheme ${one} has no top concept.`,
  'top-with-parent': ({ one, other, terms, name }) =>
    `${one} is a top concept of ${other}, but is below ${listed(terms, name)}.`,
  'missing-label': ({ one }) => `${one} has no preferred label.`,
  'empty-label': ({ one, labels: [{ role, language }] }) =>
    `${one} has an empty ${ROLE_NAMES[role]} label ${inLanguage(language)}.`,
  'untagged-label': ({ one, labels }) =>
    `${one} has ${labels.length > 1 ? 'labels' : 'a label'} with no language: ${listed(labels, ({ text }) => quoted(text))}.`,
  'untidy-label': ({ one, labels: [{ role, text }], terms: [fault] }) =>
    `${one} has ${fault} in its ${ROLE_NAMES[role]} label ${quoted(text)}.`,
  'shared-label': sharedLabel,
  'missing-language': ({ one, terms }) =>
    `${one} has no preferred label in ${listed(terms, languageName, 'or')}.`,
  'no-note': ({ one }) => `${one} has no note or definition.`,
  'repeated-notation': ({ resources, detail, name }) =>
    `${listed(resources, name)} have the same notation, ${name(detail)}.`,
  'link-to-missing': ({ one, terms, detail }) =>
    `${one} is linked by ${listed(terms, propertyName)} to ${quoted(textOf(detail))}, which the vocabulary does not hold.`,
  'link-to-deprecated': ({ one, other, terms }) =>
    `${one} is linked by ${listed(terms, propertyName)} to ${other}, which is deprecated.`,
  'mapping-in-scheme': ({ one, other, terms, name }) =>
    `${one} is mapped to ${other}, though both are in the scheme ${name(terms[0])}.`,
  'mapping-as-text': ({ one, terms: [predicate, text] }) =>
    `${one} has the text ${quoted(textOf(text))} as its ${propertyName(predicate)}, where a URI belongs.`,
  'invented-term': ({ resources, detail, name }) =>
    `SKOS has no term ${propertyName(detail)}. It is used by ${listed(resources, name)}.`,
  'invalid-iri': ({ detail, resources, one }) =>
    `${quoted(detail)} holds a character that no URI may. It ${resources[0] === detail ? 'is the URI of' : 'is used by'} ${one}.`,
};

/** A resource's name in quotes. One that has none is known by its URI, and a SKOS-XL label by its text. */
function nameFor(thesaurus: Thesaurus, resource: Term, language: string): string {
  const isNamed = thesaurus.names(resource).length > 0 || isBlank(resource);
  return quoted(
    isNamed ? thesaurus.name(resource, language) : textOf(literalForms(thesaurus, resource)[0] ?? resource),
  );
}

/** Names resources, and tells apart those of a finding that have one name by their notations or URIs. */
export function namerFor(
  { check, resources }: Finding,
  thesaurus: Thesaurus,
  language: string,
): (resource: Term) => string {
  const names = new Map(
    resources.slice(0, MOST_LISTED).map((uri) => [uri, nameFor(thesaurus, uri, language)]),
  );
  return (resource) => {
    const name = names.get(resource) ?? nameFor(thesaurus, resource, language);
    const twin = [...names].find(([uri, other]) => other === name && uri !== resource);
    if (!twin || !names.has(resource) || check === 'S58') return name;
    const [own, twins] = [resource, twin[0]].map((uri) => thesaurus.notations(uri).at(0));
    return `${name} (${own && own !== twins ? own : localName(resource)})`;
  };
}

export function messageOf(
  finding: Finding,
  thesaurus: Thesaurus,
  language: string,
  would: boolean = false,
): string {
  const name = namerFor(finding, thesaurus, language);
  const { check, resources, detail = '', labels = [], terms = [] } = finding;
  const [one, other = one] = resources.slice(0, 2).map(name);
  const [is, has] = would ? ['would be', 'would have'] : ['is', 'has'];
  return MESSAGES[check]({
    check,
    resources,
    detail,
    labels,
    terms,
    thesaurus,
    language,
    name,
    one,
    other,
    is,
    has,
  });
}

export function refusalOf(fault: Finding, after: Thesaurus, language: string): string {
  const source = severityOf(fault.check) === 'error' ? ` (SKOS rule ${fault.check})` : '';
  return `${messageOf(fault, after, language, true)} ${CHECKS[fault.check].rule}${source}.`;
}
