import type { Suggestion, TermAdvice, TermStanding, TriageList, Warrant } from '../../../contract/growth';
import type { Catalogue } from '../../../core/vocabulary/browse/catalogue';
import { capitalise } from '../../../core/vocabulary/growth/capitalisation';
import { standingOf, type Decisions } from '../../../core/vocabulary/growth/decisions';
import { LabelIndexes } from '../../../core/vocabulary/growth/label-index';
import type { Alike } from '../../../core/vocabulary/growth/meanings';
import { suggestBroader, suggestSynonyms, type Suggested } from '../../../core/vocabulary/growth/suggestions';
import { isUsableIn, withoutQualifier } from '../../../core/vocabulary/growth/wording';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { nameOf } from '../browsing';
import { catalogueOf } from '../catalogues';
import { openVocabulary, type OpenVocabulary } from '../open-vocabulary';
import { readDecisions, RECORD } from './records';
import type { Seeds, TermProfile } from './selection-terms';

export interface Triage {
  open: OpenVocabulary;
  catalogue: Catalogue;
  decisions: Decisions;
  indexes: LabelIndexes;
}

export function openTriage(task: TaskContext, vocabulary: number): Triage {
  const open = openVocabulary(task, vocabulary);
  const catalogue = catalogueOf(task, open);
  const indexes = new LabelIndexes(catalogue);
  return { open, catalogue, decisions: readDecisions(task.project, vocabulary), indexes };
}

export function readStandings(
  { vocabulary, language, terms }: Parsed<'growth.standings'>,
  task: TaskContext,
): TermStanding[] {
  const { open, decisions, indexes } = openTriage(task, vocabulary);
  const { thesaurus } = open;
  return terms.map((term) => {
    const index = indexes.for(term.language);
    const { state, concept, label } = standingOf(term, decisions.on(term), index);
    const name = concept === null ? null : nameOf(thesaurus, concept, language);
    const parent = concept === null ? undefined : thesaurus.broader(concept).at(0);
    return {
      state,
      concept: name,
      via: label && label.text !== name?.label ? label.text : null,
      parent: parent ? thesaurus.name(parent, language) : null,
      label:
        state === 'concept' && concept
          ? thesaurus.name(concept, term.language)
          : capitalise(term.term, index.style),
    };
  });
}

export function listDecisions({ of, only }: Parsed<'growth.decisions'>, task: TaskContext): TriageList {
  const { decisions, indexes } = openTriage(task, of);
  const terms = [...decisions.records]
    .filter(([, one]) => only === null || standingOf(one, one, indexes.for(one.language)).state === only)
    .sort(([, a], [, b]) => b.at.localeCompare(a.at, 'en'))
    .map(([key, { term, variants, language, count, documents }]) => ({
      key,
      term,
      variants,
      language,
      count,
      documents,
    }));
  return { terms, notes: [] };
}

export function readSeeds(
  { vocabulary, languages }: { vocabulary: number; languages: string[] },
  task: TaskContext,
): Seeds {
  const { catalogue, decisions, indexes } = openTriage(task, vocabulary);
  const held = new Set<string>();
  const rejected: string[] = [];
  for (const { kind, labels } of catalogue.entries.values())
    for (const label of kind === 'concept' ? labels : [])
      if (languages.some((language) => isUsableIn(label, language))) {
        const text = indexes.for(languages[0]).style === 'upper' ? label.text.toLowerCase() : label.text;
        held.add(text).add(withoutQualifier(text));
      }
  for (const decision of decisions.records.values()) {
    if (!languages.includes(decision.language)) continue;
    const { state, concept } = standingOf(decision, decision, indexes.for(decision.language));
    if (concept) held.add(decision.term);
    else if (state === 'rejected') rejected.push(decision.term);
  }
  return { held: [...held], rejected };
}

export type AboutTerm = Omit<Parsed<'growth.advice'>, 'source'> & {
  profile: TermProfile | null;
  alike: Alike[] | null;
};

export function advise(about: AboutTerm, task: TaskContext): TermAdvice {
  const { vocabulary, language, term, profile } = about;
  const { open, catalogue, decisions, indexes } = openTriage(task, vocabulary);
  const index = indexes.for(term.language);
  const clues = profile?.clues ?? { documents: 0, statements: [], companions: [] };
  const { state, concept } = standingOf(term, decisions.on(term), index);
  const own = state === 'concept' ? concept : null;
  // They were found on another thread, perhaps before the last edit.
  const isCurrent = (uri: string): boolean =>
    (catalogue.entries.get(uri)?.status ?? 'deprecated') !== 'deprecated';
  const alike = about.alike?.filter(({ uri }) => uri !== own && isCurrent(uri)) ?? null;
  const named = (suggested: Suggested[]): Suggestion[] =>
    suggested
      .filter(({ uri }) => uri !== own)
      .map((one) => ({ ...nameOf(open.thesaurus, one.uri, language), ...one }));
  const broader = suggestBroader(term.term, clues, index, alike).filter(
    ({ uri }) => uri !== concept && !(own && open.thesaurus.ancestors(uri).has(own)),
  );
  return {
    warrant:
      profile?.warrant ??
      task.project.vocabularyRecords.get<Warrant>(vocabulary, RECORD.decisionWarrant, decisions.keyOf(term)),
    isLive: profile !== null,
    variants: profile?.variants ?? term.variants.map((text) => ({ text, count: null })),
    broader: named(broader),
    synonymOf: named(suggestSynonyms([term.term, ...term.variants], clues, index, alike)),
  };
}
