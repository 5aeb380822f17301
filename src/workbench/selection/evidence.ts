import type { Highlight } from '../../contract/documents';
import type { PassagePage, SelectionSource, TermEvidence, TermRates } from '../../contract/selection';
import { standsInFor } from '../../core/selection/judging';
import type { TaskContext } from '../task-context';
import { highlightAt, locate, passageAt, type Located } from './locate';
import { openStudy } from './open-study';

const STANDS_IN_FOR = 12;
const SCATTER_TERMS = 400;

interface TermQuery {
  source: SelectionSource;
  key: string;
}

export async function termEvidence({ source, key }: TermQuery, task: TaskContext): Promise<TermEvidence> {
  const { study, unit, blocked } = await openStudy(source, task);
  const candidate = study.withKey(key);
  const { domain, termOf, candidateOf } = study.field(unit, blocked);
  const related = blocked.has(candidate) ? [] : standsInFor(domain, termOf[candidate], STANDS_IN_FOR);
  return {
    ...study.rates(candidate),
    documents: study.counts.candidates.terms[candidate].documents,
    variants: study.spelling(candidate).variants,
    standsInFor: related.map(({ term, share }) => ({ ...study.rates(candidateOf[term]), share })),
  };
}

export async function scatter(
  { source }: { source: SelectionSource },
  task: TaskContext,
): Promise<TermRates[]> {
  const { study, blocked } = await openStudy(source, task);
  const { terms } = study.counts.candidates;
  return [...terms.keys()]
    .filter((candidate) => !blocked.has(candidate))
    .sort((a, b) => terms[b].count - terms[a].count)
    .slice(0, SCATTER_TERMS)
    .map((candidate) => study.rates(candidate));
}

export async function passages(
  query: TermQuery & { offset: number; limit: number },
  task: TaskContext,
): Promise<PassagePage> {
  const { study } = await openStudy(query.source, task);
  const { occurrences } = study.counts.candidates;
  const all = inTurns(occurrences.of(study.withKey(query.key)), occurrences.document);
  const documents = new Map<number, Located>();
  const rows = all.slice(query.offset, query.offset + query.limit).map((i) => {
    const number = study.counts.scope.target[occurrences.document[i]];
    const located = documents.get(number) ?? locate(task.project, number);
    documents.set(number, located);
    return passageAt(located, occurrences.from[i], occurrences.to[i]);
  });
  return { total: all.length, rows };
}

export async function highlights(
  query: TermQuery & { document: number },
  task: TaskContext,
): Promise<Highlight[]> {
  const { study } = await openStudy(query.source, task);
  const { candidates, scope } = study.counts;
  const { occurrences } = candidates;
  const found = occurrences
    .of(study.withKey(query.key))
    .filter((i) => scope.target[occurrences.document[i]] === query.document);
  const located = locate(task.project, query.document);
  return Array.from(found, (i) => highlightAt(located, occurrences.from[i], occurrences.to[i]));
}

/** Each document's first occurrence, then each one's second, so that no long document fills the first page. */
export function inTurns(found: ArrayLike<number>, documentOf: ArrayLike<number>): number[] {
  const turns: number[][] = [];
  for (let n = 0, turn = 0; n < found.length; n++) {
    turn = n > 0 && documentOf[found[n]] === documentOf[found[n - 1]] ? turn + 1 : 0;
    (turns[turn] ??= []).push(found[n]);
  }
  return turns.flat();
}
