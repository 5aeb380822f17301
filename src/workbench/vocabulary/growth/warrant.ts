import type { ConceptWarrant, Warrant } from '../../../contract/growth';
import type { Decision } from '../../../core/vocabulary/growth/decisions';
import type { Term } from '../../../core/vocabulary/terms';
import type { Thesaurus } from '../../../core/vocabulary/thesaurus';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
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
