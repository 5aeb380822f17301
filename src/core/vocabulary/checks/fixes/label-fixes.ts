import type { Editor } from '../../editor';
import { merge } from '../../edits/succession';
import { LABEL_ROLES, SKOS, XL, type LabelRole } from '../../namespaces';
import { isLiteral, type Term } from '../../terms';
import { asText, bestFor, sameText, type Label, type Text, type Thesaurus } from '../../thesaurus';
import { literalForms, XL_ROLES } from '../kind-errors';
import { hasText, notationKey, tidied } from '../label-warnings';
import { languageName, listed, MOST_LISTED, quoted, ROLE_NAMES } from '../wording';
import { fix, type Case, type Fix, type Remedies, type Remedy } from './remedy';

const rank = ({ role }: Label): number => LABEL_ROLES.indexOf(role);
const isPreferredIn = (language: string) => (label: Label) =>
  label.role === 'prefLabel' && label.language === language;

/** A SKOS-XL label with several texts moves as one, so S52 has to be fixed before its texts are. */
function hasSoundLabels(thesaurus: Thesaurus, resource: Term): boolean {
  const nodes = XL_ROLES.flatMap((role) => thesaurus.graph.objects(resource, role));
  return nodes.every((node) => literalForms(thesaurus, node).length < 2);
}

const ofLabels = (remedies: Remedy[]): Remedy[] =>
  remedies.map(({ forAll, fixes }) => ({
    forAll,
    fixes: (finding) =>
      finding.resources.every((uri) => hasSoundLabels(finding.thesaurus, uri)) ? fixes(finding) : [],
  }));

/** Gives a label new wording. Where the resource has that already, the more visible of the two stays. */
function reword(editor: Editor, resource: Term, from: Label, text: Text): void {
  const held = editor.labels(resource);
  if (!held.some((label) => label.role === from.role && sameText(label, from))) return;
  const isTaken = text.language !== from.language && held.some(isPreferredIn(text.language));
  const to: Label = { ...text, role: from.role === 'prefLabel' && isTaken ? 'altLabel' : from.role };
  const twins = held.filter((label) => sameText(label, to));
  if (twins.some((twin) => rank(twin) <= rank(to))) return editor.removeLabel(resource, from);
  editor.changeLabel(resource, from, to);
  for (const twin of twins) editor.removeLabel(resource, twin);
}

const keepRole = ({ resources: [resource], labels }: Case, kept: Label): Fix[] =>
  fix(`Keep ${quoted(kept.text)} only as ${ROLE_NAMES[kept.role]}`, (editor) => {
    for (const label of labels) if (label !== kept) editor.removeLabel(resource, label);
  });

const keepPreferred = ({ resources: [resource], labels }: Case): Fix[] =>
  labels.slice(0, MOST_LISTED).map((kept) => {
    const others = labels.filter((label) => label !== kept);
    return {
      title: `Prefer ${quoted(kept.text)}, and make ${listed(others, ({ text }) => quoted(text))} alternative`,
      apply: (editor) => {
        for (const label of others) editor.changeLabel(resource, label, { ...label, role: 'altLabel' });
      },
    };
  });

function separateForms(editor: Editor, node: Term, kept: Text): void {
  const { graph } = editor;
  const uses = LABEL_ROLES.flatMap((role) =>
    graph.subjects(XL[role], node).map((owner) => ({ role, owner })),
  );
  const others = graph
    .objects(node, XL.literalForm)
    .filter((form) => isLiteral(form) && !sameText(asText(form), kept));
  for (const form of others) graph.remove(node, XL.literalForm, form);
  for (const { role, owner } of uses) {
    for (const text of others.map(asText)) {
      const held = editor.labels(owner);
      if (held.some((label) => sameText(label, text))) continue;
      const isTaken = role === 'prefLabel' && held.some(isPreferredIn(text.language));
      editor.addLabel(owner, { ...text, role: isTaken ? 'altLabel' : role });
    }
  }
}

function prefer(editor: Editor, resource: Term, { text, language }: Text): void {
  const to: Label = { text, language, role: 'prefLabel' };
  const held = editor.labels(resource);
  const from = held.find((label) => sameText(label, to));
  if (from) editor.changeLabel(resource, from, to);
  else editor.addLabel(resource, to);
  for (const empty of held.filter(isPreferredIn(language))) editor.removeLabel(resource, empty);
}

const preferOneOf = ({ resources: [resource] }: Case, texts: Text[]): Fix[] =>
  texts
    .filter(hasText)
    .slice(0, MOST_LISTED)
    .flatMap((text) =>
      fix(`Make ${quoted(text.text)} its preferred label`, (editor) => prefer(editor, resource, text)),
    );

const tagAs = (which: 0 | 1): Remedy => ({
  forAll: (languages) => `Mark them all as ${languageName(languages[which])}`,
  fixes: ({ resources: [resource], labels, languages }) => {
    const language = languages[which];
    if (languages.indexOf(language) !== which) return [];
    return fix(`Mark ${labels.length > 1 ? 'them' : 'it'} as ${languageName(language)}`, (editor) => {
      for (const label of labels) reword(editor, resource, label, { text: label.text, language });
    });
  },
});

/** For a shared label: the concepts for which it is preferred. */
const preferring = ({ labels, terms }: Case): Term[] => [
  ...new Set(terms.filter((_, i) => labels[i].role === 'prefLabel')),
];

const keepOn = ({ labels, terms, name }: Case, keeper: Term): Fix[] =>
  fix(`Keep the label on ${name(keeper)} only`, (editor) =>
    labels.forEach((label, i) => terms[i] !== keeper && editor.removeLabel(terms[i], label)),
  );

/** Offered where every concept has one parent, and the parents' names tell the concepts apart. */
function qualify({ thesaurus, resources, labels, terms }: Case): Fix[] {
  if (resources.some((uri) => thesaurus.broader(uri).length !== 1)) return [];
  const texts = labels.flatMap(({ text, language }, i) => {
    const parent = bestFor(thesaurus.names(thesaurus.broader(terms[i])[0]), language);
    const isUsable =
      parent?.language === language && hasText(parent) && parent.text.toLowerCase() !== text.toLowerCase();
    return isUsable ? [{ text: tidied(`${text} (${parent.text})`), language }] : [];
  });
  if (new Set(texts.map(({ text, language }) => language + text.toLowerCase())).size < labels.length)
    return [];
  return fix(`Add each one’s broader concept as a qualifier, as in ${quoted(texts[0].text)}`, (editor) =>
    labels.forEach((label, i) => reword(editor, terms[i], label, texts[i])),
  );
}

export const mergeIntoOne = ({ resources, name }: Case): Fix[] =>
  resources.length > MOST_LISTED
    ? []
    : resources.flatMap((heir) => {
        const donors = resources.filter((uri) => uri !== heir);
        return fix(`Merge ${listed(donors, name)} into ${name(heir)}`, (editor) => {
          for (const donor of donors) merge(editor, donor, heir);
        });
      });

export const LABEL_FIXES: Remedies = {
  S13: ofLabels([
    {
      forAll: 'Keep each label in its most visible role',
      fixes: (finding) => keepRole(finding, finding.labels[0]),
    },
    {
      forAll: 'Keep labels that are alternative and hidden only as hidden',
      fixes: (finding) => (finding.labels[0].role === 'altLabel' ? keepRole(finding, finding.labels[1]) : []),
    },
  ]),
  S14: ofLabels([
    { forAll: 'Prefer the first label, and make the others alternative', fixes: keepPreferred },
  ]),
  S52: [
    {
      forAll: 'Remove the labels that have no text',
      fixes: ({ resources: [node], terms }) =>
        terms.length > 0 ? [] : fix('Remove the label', (editor) => editor.erase(node)),
    },
    {
      forAll: 'Give each further text a label of its own',
      fixes: ({ resources: [node], terms, name }) =>
        terms.slice(0, MOST_LISTED).map((form) => ({
          title: `Keep ${name(form)}, and give each other text a label of its own`,
          apply: (editor) => separateForms(editor, node, asText(form)),
        })),
    },
  ],
  S58: [
    {
      forAll: 'Keep each label in its most visible role',
      fixes: ({ resources: [resource, node], terms, name }) => {
        const roles = terms as LabelRole[];
        return roles.map((kept) => ({
          title: `Keep ${name(node)} only as ${ROLE_NAMES[kept]}`,
          apply: ({ graph }) =>
            roles.forEach((role) => role !== kept && graph.remove(resource, XL[role], node)),
        }));
      },
    },
  ],
  'missing-label': ofLabels([
    {
      forAll: 'Use the title or rdfs:label, where there is one',
      fixes: (finding) => preferOneOf(finding, finding.thesaurus.names(finding.resources[0])),
    },
    {
      forAll: 'Prefer the first alternative label, where there is one',
      fixes: (finding) => preferOneOf(finding, finding.thesaurus.labels(finding.resources[0], 'altLabel')),
    },
  ]),
  'empty-label': ofLabels([
    {
      forAll: 'Remove the empty labels',
      fixes: ({ resources: [resource], labels: [label] }) =>
        fix('Remove the empty label', (editor) => editor.removeLabel(resource, label)),
    },
  ]),
  'untagged-label': ofLabels([tagAs(0), tagAs(1)]),
  'untidy-label': ofLabels([
    {
      forAll: 'Tidy the labels',
      fixes: ({ resources: [resource], labels: [label] }) => {
        const text = { text: tidied(label.text), language: label.language };
        return fix(`Tidy the label to ${quoted(text.text)}`, (editor) =>
          reword(editor, resource, label, text),
        );
      },
    },
  ]),
  'shared-label': ofLabels([
    {
      forAll: 'Where one concept prefers a label, take it off the others',
      fixes: (finding) => (preferring(finding).length === 1 ? keepOn(finding, preferring(finding)[0]) : []),
    },
    {
      fixes: (finding) =>
        preferring(finding).length > 0
          ? []
          : finding.resources.slice(0, MOST_LISTED).flatMap((uri) => keepOn(finding, uri)),
    },
    { forAll: 'Add each one’s broader concept as a qualifier', fixes: qualify },
    { fixes: mergeIntoOne },
  ]),
  'repeated-notation': [
    {
      fixes: ({ resources, detail, name }) =>
        resources.slice(0, MOST_LISTED).map((keeper) => ({
          title: `Keep the notation on ${name(keeper)} only`,
          apply: ({ graph }) => {
            for (const uri of resources.filter((other) => other !== keeper))
              for (const notation of graph.objects(uri, SKOS.notation))
                if (notationKey(notation) === detail) graph.remove(uri, SKOS.notation, notation);
          },
        })),
    },
  ],
};
