import { NOTE_TYPES, SKOS, XSD } from '../namespaces';
import { isLiteral, literal, textOf, type Term } from '../terms';
import type { Label } from '../thesaurus';
import type { Finding } from './finding';
import { repeated } from './repeated';
import type { Resource, Survey } from './survey';

interface LabelUse {
  concept: Resource;
  label: Label;
}

/** A language is expected of every concept once this share of its scheme has it. */
const COMMON_LANGUAGE = 0.2;

// Joiners and zero-width spaces are left alone, since some scripts need them.
const CONTROL = /[\p{Cc}\u2028\u2029\ufeff]/u;
const STRAY_SPACE = /^\s|\s\s|\s$/;

export const tidied = (text: string): string =>
  text
    .replace(/[\t-\r\u0085\u2028\u2029]/g, ' ')
    .replace(new RegExp(CONTROL, 'gu'), '')
    .replace(/\s{2,}/g, ' ')
    .trim();

const isUntidy = (text: string): boolean => CONTROL.test(text) || STRAY_SPACE.test(text);
export const hasText = ({ text }: { text: string }): boolean => /[^\s\p{Cc}]/u.test(text);
const mainLanguage = (tag: string): string => (tag.includes('-') ? tag.slice(0, tag.indexOf('-')) : tag);
const isPreferred = (label: Label): boolean => label.role === 'prefLabel' && hasText(label);

/** Labels that are missing, empty, untagged or untidy. */
export function labelWarnings({ resources, thesaurus }: Survey): Finding[] {
  const findings: Finding[] = [];
  for (const { uri, kind, labels, isCurrent, isDeprecated } of resources.values()) {
    const lacksName =
      kind === 'concept'
        ? isCurrent && !labels.some(isPreferred)
        : kind !== 'label' && !isDeprecated && !thesaurus.names(uri).some(hasText);
    if (lacksName) findings.push({ check: 'missing-label', resources: [uri] });
    for (const label of labels) {
      const { role, text, language } = label;
      if (text && !isUntidy(text)) continue;
      findings.push({
        check: hasText(label) ? 'untidy-label' : 'empty-label',
        resources: [uri],
        detail: role + literal(text, language),
        labels: [label],
        terms: [CONTROL.test(text) ? 'a control character' : 'a stray space'],
      });
    }
    const untagged = labels.filter((label) => !label.language && hasText(label));
    if (untagged.length > 0) findings.push({ check: 'untagged-label', resources: [uri], labels: untagged });
  }
  return findings;
}

/**
 * One finding for each set of concepts, in however many languages they meet. Its terms say which concept
 * holds each of its labels. Letter case and hidden labels do not count.
 */
export function sharedLabels({ concepts }: Survey): Finding[] {
  const findings = new Map<string, Required<Finding>>();
  const uses: LabelUse[] = [];
  for (const concept of concepts)
    for (const label of concept.labels) if (label.role !== 'hiddenLabel') uses.push({ concept, label });
  for (const [text, sameText] of repeated(uses, ({ label }) => label.text.toLowerCase())) {
    if (!hasText({ text })) continue;
    // en-GB meets en, but not en-US.
    const tags = new Set(sameText.map(({ label }) => label.language));
    const audience = (tag: string): string => (tags.has(mainLanguage(tag)) ? mainLanguage(tag) : tag);
    for (const [language, same] of repeated(sameText, ({ label }) => audience(label.language))) {
      for (const [holders, together] of meetings(same)) {
        let finding = findings.get(holders);
        if (!finding) {
          const resources = holdersOf(together);
          finding = {
            check: 'shared-label',
            resources,
            detail: literal(text, language),
            labels: [],
            terms: [],
          };
          findings.set(holders, finding);
        }
        for (const { concept, label } of together) {
          finding.labels.push(label);
          finding.terms.push(concept.uri);
        }
      }
    }
  }
  return [...findings.values()];
}

const holdersOf = (uses: { concept: Resource }[]): Term[] => [
  ...new Set(uses.map(({ concept }) => concept.uri)),
];

/** The uses that meet in a scheme, by their concepts. Concepts that meet in several schemes come once. */
function meetings<Use extends { concept: Resource }>(uses: Use[]): Map<string, Use[]> {
  const byScheme = new Map<Term, Use[]>();
  for (const use of uses)
    for (const scheme of use.concept.schemes)
      if (!byScheme.get(scheme)?.push(use)) byScheme.set(scheme, [use]);
  const found = new Map<string, Use[]>();
  for (const together of byScheme.values()) {
    if (together.every(({ concept }) => concept === together[0].concept)) continue;
    found.set(holdersOf(together).join('\n'), together);
  }
  return found;
}

export function missingLanguages({ schemes, languages }: Survey): Finding[] {
  if (languages.size < 2) return [];
  const lacking = new Map<Term, Set<string>>();
  const languagesOf = ({ labels }: Resource): string[] =>
    labels.filter(isPreferred).map(({ language }) => mainLanguage(language));
  for (const concepts of schemes.values()) {
    const spoken = concepts.map(languagesOf);
    const counts = new Map<string, number>();
    for (const tags of spoken)
      for (const tag of tags.length > 1 ? new Set(tags) : tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    for (const [tag, count] of counts) {
      if (!tag || count === concepts.length || count < COMMON_LANGUAGE * concepts.length) continue;
      spoken.forEach((tags, i) => {
        // A concept with no preferred label, or an untagged one, has a finding of its own.
        if (tags.length === 0 || tags.includes('') || tags.includes(tag)) return;
        const { uri } = concepts[i];
        lacking.set(uri, (lacking.get(uri) ?? new Set<string>()).add(tag));
      });
    }
  }
  return [...lacking].map(([uri, tags]) => ({
    check: 'missing-language',
    resources: [uri],
    terms: [...tags],
  }));
}

export function missingNotes({ graph, concepts }: Survey): Finding[] {
  const noted = new Set<Term>();
  for (const type of NOTE_TYPES)
    for (const [subject, , note] of graph.withPredicate(SKOS[type]))
      if (textOf(note).trim()) noted.add(subject);
  return concepts
    .filter(({ uri }) => !noted.has(uri))
    .map(({ uri }) => ({ check: 'no-note', resources: [uri] }));
}

/** A notation's datatype names its system, so the same text under another datatype is another notation. */
export const notationKey = (term: Term): Term => (term.endsWith(XSD.string) ? literal(textOf(term)) : term);

export function repeatedNotations({ graph, resources }: Survey): Finding[] {
  const findings: Finding[] = [];
  for (const [detail, same] of repeated(graph.withPredicate(SKOS.notation), (triple) =>
    notationKey(triple[2]),
  )) {
    if (!isLiteral(detail)) continue;
    const uses = same.flatMap(([uri]) => {
      const concept = resources.get(uri);
      return concept?.isCurrent ? [{ concept }] : [];
    });
    for (const together of meetings(uses).values())
      findings.push({ check: 'repeated-notation', resources: holdersOf(together), detail });
  }
  return findings;
}
