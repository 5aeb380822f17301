import type { ConceptWarrant, UnwarrantedPage, Warrant } from '../../../contract/growth';
import { View } from '../../../core/vocabulary/browse/view';
import type { Decision } from '../../../core/vocabulary/growth/decisions';
import type { Term } from '../../../core/vocabulary/terms';
import type { Thesaurus } from '../../../core/vocabulary/thesaurus';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { nameOf } from '../browsing';
import { catalogueOf } from '../catalogues';
import { openVocabulary } from '../open-vocabulary';
import { RECORD } from './records';

/** A concept, and then those that it has replaced. */
function lineOf(thesaurus: Thesaurus, concept: Term): Set<Term> {
  const line = new Set([concept]);
  for (const uri of line) for (const earlier of thesaurus.predecessors(uri)) line.add(earlier);
  return line;
}

export function readWarrant(
  { vocabulary, language, uri }: Parsed<'growth.warrant'>,
  task: TaskContext,
): ConceptWarrant[] {
  const { thesaurus } = openVocabulary(task, vocabulary);
  const { vocabularyRecords: records } = task.project;
  const decisions = [...records.all<Decision>(vocabulary, RECORD.decision)];
  return [...lineOf(thesaurus, uri)].flatMap((concept) => {
    const triaged = decisions
      .filter(([, decision]) => decision.concept === concept)
      .sort(([, a], [, b]) => a.at.localeCompare(b.at, 'en'))
      .flatMap(([key]) => records.get<Warrant>(vocabulary, RECORD.decisionWarrant, key) ?? []);
    const gathered = records.get<Warrant[]>(vocabulary, RECORD.gathered, concept) ?? [];
    const through = concept === uri ? null : thesaurus.name(concept, language);
    return [...triaged, ...gathered].map((warrant) => ({ ...warrant, through }));
  });
}

export function listUnwarranted(
  { vocabulary, language, offset, limit }: Parsed<'growth.unwarranted'>,
  task: TaskContext,
): UnwarrantedPage {
  const catalogue = catalogueOf(task, openVocabulary(task, vocabulary));
  const { thesaurus } = catalogue;
  const { vocabularyRecords: records } = task.project;
  const warranted = new Set(records.keys(vocabulary, RECORD.gathered));
  const kept = new Set(records.keys(vocabulary, RECORD.decisionWarrant));
  for (const [key, { concept }] of records.all<Decision>(vocabulary, RECORD.decision))
    if (concept && kept.has(key)) warranted.add(concept);
  for (const uri of warranted) for (const heir of thesaurus.successors(uri)) warranted.add(heir);

  const view = new View(catalogue, { language, scheme: null, order: 'label', status: 'current' });
  const concepts = view.alphabetical().rows.filter(({ entry }) => entry === null);
  const lacking = concepts.filter(({ uri }) => !warranted.has(uri));
  const rows = lacking.slice(offset, offset + limit).map(({ uri }) => {
    const parent = thesaurus.broader(uri).at(0);
    return {
      ...nameOf(thesaurus, uri, language),
      parent: parent ? thesaurus.name(parent, language) : null,
      warrantedBelow: thesaurus.narrower(uri).filter((child) => warranted.has(child)).length,
    };
  });
  return {
    total: lacking.length,
    rows,
    concepts: concepts.length,
    sources: records.keys(vocabulary, RECORD.searched),
  };
}
