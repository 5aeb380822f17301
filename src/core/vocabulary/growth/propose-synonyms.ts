import { IRREGULAR_PLURALS } from '../../text/english/word-lists';
import { fold } from '../ordering';
import type { Term } from '../terms';
import type { Thesaurus } from '../thesaurus';
import { capitalise } from './capitalisation';
import type { LabelIndexes } from './label-index';
import type { Observations } from './observations';
import { inDocuments, Proposals, support, type Evidence, type Proposed, type Reason } from './proposal';
import { isUsableIn, readingLanguage, withoutQualifier } from './wording';

const LEAST_STRENGTH = 0.2;
const HABIT = { documents: 3, share: 0.02 };
/** An acronym this much rarer than the usual one for the same words is for a longer phrase, or a slip. */
const STRAY_ACRONYM = 10;

export function proposeSynonyms(
  seen: Observations,
  indexes: LabelIndexes,
  language: string,
  byMeaning: Evidence[],
): Proposed[] {
  const { concepts } = seen;
  const { entries, thesaurus } = indexes.catalogue;
  const proposals = new Proposals();

  /** The candidate gives way to the approved concept, and otherwise the first to the second. */
  function merge(first: Term, second: Term, reason: Reason): void {
    const isReversed =
      entries.get(first)?.status === 'approved' && entries.get(second)?.status === 'candidate';
    const [concept, target] = isReversed ? [second, first] : [first, second];
    if (concept !== target) proposals.add({ type: 'merge', concept, target }, reason);
  }

  /** Where the text already names another concept, the two may be one. */
  function name(concept: Term, text: string, tag: string, reason: Reason): void {
    const index = indexes.for(tag);
    const holders = index.findCurrent(text);
    if (holders.length === 0)
      proposals.add(
        { type: 'altLabel', concept, text: capitalise(text, index.style), language: index.tag },
        reason,
      );
    else if (holders.length === 1 && holders[0].label.role === 'prefLabel')
      merge(holders[0].uri, concept, reason);
  }

  const usual = new Map<string, number>();
  for (const { text, documents } of seen.acronyms.all.values())
    usual.set(text.toLowerCase(), Math.max(documents, usual.get(text.toLowerCase()) ?? 0));
  for (const senses of Map.groupBy(seen.acronyms.all.values(), ({ lemma }) => lemma).values()) {
    const all = senses.reduce((sum, { documents }) => sum + documents, 0);
    for (const { acronym, text, language: tag, documents, citations } of senses) {
      if (STRAY_ACRONYM * documents < (usual.get(text.toLowerCase()) ?? 0)) continue;
      const index = indexes.for(tag);
      const others = all > documents ? `, and as something else in ${all - documents}` : '';
      const reason = (weight: number): Reason => ({
        summary: 'acronym',
        detail: `${acronym} is defined as “${text}” in ${inDocuments(documents)}${others}.`,
        // Two letters stand for too many things to be much of an entry term.
        weight: weight * support(documents, acronym.length > 2 ? 0.7 : 3) * Math.sqrt(documents / all),
        cite: () => citations,
      });
      const [long, short] = [text, acronym].map((wording) => index.findCurrent(wording));
      if (long.length > 0) name(long[0].uri, acronym.replace(/(?<=\p{Lu})s$/u, ''), tag, reason(0.98));
      else if (short.length > 0 && 2 * documents > all) {
        // A concept that has other labels has its long form already, and this is likely another sense.
        const isBare =
          entries.get(short[0].uri)?.labels.filter((label) => isUsableIn(label, tag)).length === 1;
        name(short[0].uri, text, tag, reason(isBare ? 0.9 : 0.3));
      }
    }
  }

  const spellings = Map.groupBy(
    seen.spellings.all.values(),
    ({ concept, text, language: tag }) => `${concept} ${tag} ${spellingOf(text, tag)}`,
  );
  for (const forms of spellings.values()) {
    const { concept, language: tag, label } = forms[0];
    const labels = entries.get(concepts[concept])?.labels.filter((one) => isUsableIn(one, tag)) ?? [];
    const spelling = spellingOf(forms[0].text, tag);
    if (labels.some((one) => spellingOf(withoutQualifier(one.text), tag) === spelling)) continue;
    // Of the singular and the plural, the one that the label is in.
    const ending = withoutQualifier(label).at(-1)?.toLowerCase();
    forms.sort(
      (a, b) =>
        Number(b.text.at(-1) === ending) - Number(a.text.at(-1) === ending) || b.documents - a.documents,
    );
    const { text, documents, citations } = forms[0];
    // Words are broken and run together by slips of typesetting, so such a form must be a habit.
    const isRespaced =
      spelling.split(' ').length !== spellingOf(withoutQualifier(label), tag).split(' ').length;
    if (
      isRespaced &&
      documents < Math.max(HABIT.documents, HABIT.share * seen.cooccurrence.frequency(concept))
    )
      continue;
    const { style, tag: language } = indexes.for(tag);
    const written = /\p{Lu}\p{Ll}*\p{Lu}/u.test(text) ? text : text.toLowerCase();
    proposals.add(
      { type: 'altLabel', concept: concepts[concept], text: capitalise(written, style), language },
      {
        summary: 'spelling',
        detail: `It is written “${text}” in ${inDocuments(documents)}.`,
        weight: 0.8 * support(documents, 2),
        cite: () => citations,
      },
    );
  }

  const statedBy = (cue: string, documents: number, half: number): Omit<Reason, 'cite'> => ({
    summary: `“${cue}”`,
    detail: `The text gives them as two names for one thing in ${inDocuments(documents)}.`,
    weight: 0.9 * support(documents, half),
  });
  for (const { concept, text, language: tag, cue, documents, citations } of seen.aliases.all.values())
    name(concepts[concept], text, tag, { ...statedBy(cue, documents, 1.5), cite: () => citations });
  for (const { type, subject, object, cues, documents, citations } of seen.statements.all.values())
    if (type === 'alias' && documents > 1)
      merge(concepts[subject], concepts[object], {
        ...statedBy([...cues][0], documents, 1.5),
        cite: () => citations,
      });

  // Stems join different words, so only English labels are compared with one another.
  const english = concepts.flatMap((uri) =>
    (entries.get(uri)?.labels ?? [])
      .filter((label) => label.role === 'prefLabel' && readingLanguage(label.language || language) === 'en')
      .map((label) => ({ uri, label })),
  );
  for (const { uri, label } of english) {
    if (label.text.endsWith(')')) continue;
    // Detecting is detection, and normalising is normalisation.
    const nouns = label.text.endsWith('ing')
      ? ['ion', 'ation'].map((end) => label.text.slice(0, -3) + end)
      : [];
    const twin = [label.text, ...nouns]
      .flatMap((text) => indexes.for('en').findCurrent(text))
      .find(
        (other) => other.uri !== uri && other.label.role === 'prefLabel' && !other.label.text.endsWith(')'),
      );
    if (twin && !areToldApart(thesaurus, uri, twin.uri))
      merge(uri, twin.uri, {
        summary: 'same wording',
        detail: `“${label.text}” and “${twin.label.text}” read alike.`,
        weight: 0.3,
      });
  }
  for (const { link, reason } of byMeaning) proposals.add(link, reason);
  return proposals.ranked(LEAST_STRENGTH);
}

/** Iranian the language and Iranians the people have different parents. */
function areToldApart(thesaurus: Thesaurus, a: Term, b: Term): boolean {
  const [first, second] = [a, b].map((uri) => new Set(thesaurus.broader(uri)));
  return first.size > 0 && second.size > 0 && first.isDisjointFrom(second);
}

/** Case, hyphens and plurals make no variant worth an entry. Outside English, only joining or parting words does. */
function spellingOf(text: string, language: string): string {
  const words = fold(text.replace(/['’]s\b|\./g, '')).split(' ');
  if (language !== 'en') return String(words.length);
  return words
    .map((word) => (IRREGULAR_PLURALS.get(word) ?? word).replace(/men$/, 'man').replace(/[eiys]+$/, ''))
    .join(' ');
}
