import type { Candidates } from '../../candidates/candidates';
import { mutualInformation } from '../../selection/information';
import { findStatements, NO_ID, type Mention, type Statement } from './statements';

const MOST_COMPANIONS = 60;

/** What the target says of one candidate and the others. `Name` is a candidate's number, or its wording. */
export interface Clues<Name> {
  documents: number;
  statements: { type: Statement['type']; other: Name; cue: string }[];
  /** Those that share its documents more often than by chance, closest first. */
  companions: { other: Name; together: number; documents: number }[];
}

export function cluesTo({ occurrences, target, lexicon, terms }: Candidates, term: number): Clues<number> {
  const { document: documentOf, size } = occurrences;
  const together = new Map<number, number>();
  const statements: Clues<number>['statements'] = [];
  let end = 0;
  for (const own of occurrences.of(term)) {
    if (own < end) continue;
    const document = documentOf[own];
    let start = own;
    while (start > 0 && documentOf[start - 1] === document) start--;
    const mentions: Mention[] = [];
    for (end = start; end < size && documentOf[end] === document; end++)
      mentions.push({ id: occurrences.term[end], from: occurrences.from[end], to: occurrences.to[end] });
    for (const id of new Set(mentions.map((mention) => mention.id)))
      together.set(id, (together.get(id) ?? 0) + 1);
    for (const { type, subject, object, cue } of findStatements(target[document], mentions, lexicon)) {
      if (subject.id === term) statements.push({ type, other: object.id, cue });
      else if (object.id === term && type === 'alias' && subject.id !== NO_ID)
        statements.push({ type, other: subject.id, cue });
    }
  }

  const { documents } = terms[term];
  const companions = [...together]
    .map(([other, both]) => ({ other, together: both, documents: terms[other].documents }))
    .filter((one) => one.other !== term && one.together * target.length > documents * one.documents)
    .map((one) => ({ one, bits: mutualInformation(one.together, documents, one.documents, target.length) }))
    .sort((a, b) => b.bits - a.bits)
    .slice(0, MOST_COMPANIONS)
    .map(({ one }) => one);
  return { documents, statements, companions };
}
