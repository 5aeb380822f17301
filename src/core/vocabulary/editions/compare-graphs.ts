import type { Progress } from '../../progress';
import type { MemoryGraph } from '../memory-graph';
import type { Change, Triple } from '../terms';
import { matchBlanks } from './match-blanks';

/** The change that makes `old` into `next`, whose blank nodes are first renamed after their partners in `old`. */
export function compareGraphs(old: MemoryGraph, next: MemoryGraph, progress: Progress): Change {
  next.rename(matchBlanks(old, next, () => progress(0)));
  const toOld = new Int32Array(next.terms.length);
  const toNext = new Int32Array(old.terms.length);
  for (let number = 1; number < toOld.length; number++) {
    toOld[number] = old.numberOf(next.terms[number]);
    if (toOld[number]) toNext[toOld[number]] = number;
  }
  const added = lacking(next, old, toOld, (done) => progress(done / 2));
  const keepsAll = next.size - added.length === old.size;
  return { added, removed: keepsAll ? [] : lacking(old, next, toNext, (done) => progress(0.5 + done / 2)) };
}

/** The triples of `graph` that `other` lacks. `inOther` gives each term's number there. */
function lacking(graph: MemoryGraph, other: MemoryGraph, inOther: Int32Array, progress: Progress): Triple[] {
  const { terms } = graph;
  const numbers = graph.toNumbers();
  const found: Triple[] = [];
  for (let at = 0; at < numbers.length; at += 3) {
    if (at % (3 * 4096) === 0) progress(at / numbers.length);
    const [subject, predicate, object] = [numbers[at], numbers[at + 1], numbers[at + 2]];
    if (!other.hasNumbers(inOther[subject], inOther[predicate], inOther[object]))
      found.push([terms[subject], terms[predicate], terms[object]]);
  }
  return found;
}
