import type { DecisionChange, VocabularyDecision } from '../../project/documents';
import type { Project } from '../../project/project';
import { SHARES, type Share } from '../indexing/succession';

/** A document's decisions in every vocabulary. One that was shared out in a split goes by its parts. */
export function decisionsOn(project: Project, document: number): VocabularyDecision[] {
  return project.vocabularies.all().flatMap(({ id: vocabulary }) => {
    const shares = project.vocabularyRecords.get<Share[]>(vocabulary, SHARES, String(document));
    return project.assignments.decisions(vocabulary, document).flatMap((decision) => {
      const share = shares?.find(({ from, at }) => from === decision.concept && decision.at <= at);
      const concepts = share && decision.verdict !== 'rejected' ? share.to : [decision.concept];
      return concepts.map((concept) => ({ ...decision, concept, vocabulary }));
    });
  });
}

/** Never overwrites a decision, or removes one that a person has since changed. Gives its own reverse. */
export function changeDecisions(
  { assignments, vocabularies }: Project,
  document: number,
  { added, removed }: DecisionChange,
): DecisionChange {
  const reverse: DecisionChange = { added: [], removed: [] };
  const present = new Set(vocabularies.all().map(({ id }) => id));
  const decidedAt = ({ vocabulary, concept }: VocabularyDecision): string | undefined =>
    assignments.decisions(vocabulary, document).find((other) => other.concept === concept)?.at;
  for (const one of removed) {
    if (decidedAt(one) !== one.at) continue;
    assignments.undecide(one.vocabulary, document, one.concept);
    reverse.added.push(one);
  }
  for (const one of added) {
    if (!present.has(one.vocabulary) || decidedAt(one) !== undefined) continue;
    assignments.decide(one.vocabulary, document, one);
    reverse.removed.push(one);
  }
  return reverse;
}
