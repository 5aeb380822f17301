import type { MemoryGraph } from './memory-graph';
import type { Change, Term, Triple } from './terms';

/** A graph is stored as the pages that build it. An import is its first pages, and an edit adds more. */
export interface GraphPage {
  /** The terms that it brings, which take the next numbers, as a JSON array. */
  terms: string;
  /** Three term numbers a triple. */
  removed: Int32Array;
  added: Int32Array;
}

const PAGE = { characters: 2_000_000, numbers: 3 * 200_000 };

/** The pages that build a graph from nothing. */
export function pagesOfGraph(graph: MemoryGraph): GraphPage[] {
  return paginate(graph.terms.slice(1), new Int32Array(), graph.toNumbers());
}

/** The pages that make a change to this graph, which is left as it is. */
export function pagesOfChange(graph: MemoryGraph, { removed, added }: Change): GraphPage[] {
  const fresh = new Map<Term, number>();
  const numberOf = (term: Term): number => {
    let number = graph.numberOf(term) || fresh.get(term);
    if (!number) fresh.set(term, (number = graph.terms.length + fresh.size));
    return number;
  };
  const [gone, come] = [removed, added].map((triples) => {
    const numbers = new Int32Array(3 * triples.length);
    triples.forEach((triple, i) => numbers.set(triple.map(numberOf), 3 * i));
    return numbers;
  });
  return paginate([...fresh.keys()], gone, come);
}

export function applyPage(graph: MemoryGraph, { terms, removed, added }: GraphPage): void {
  for (const term of JSON.parse(terms) as Term[]) graph.intern(term);
  for (let at = 0; at < removed.length; at += 3)
    graph.removeNumbers(removed[at], removed[at + 1], removed[at + 2]);
  for (let at = 0; at < added.length; at += 3) graph.addNumbers(added[at], added[at + 1], added[at + 2]);
}

/** The change in pages that the graph has had applied. */
export function changeIn({ terms }: MemoryGraph, pages: Omit<GraphPage, 'terms'>[]): Change {
  const decode = (numbers: Int32Array): Triple[] =>
    Array.from({ length: numbers.length / 3 }, (_, i) => [
      terms[numbers[3 * i]],
      terms[numbers[3 * i + 1]],
      terms[numbers[3 * i + 2]],
    ]);
  return {
    removed: pages.flatMap((page) => decode(page.removed)),
    added: pages.flatMap((page) => decode(page.added)),
  };
}

/** Terms come first, and the last of them share a page with the first triples. */
function paginate(terms: Term[], removed: Int32Array, added: Int32Array): GraphPage[] {
  const pages: GraphPage[] = [];
  const none = new Int32Array();
  let start = 0;
  for (let end = 0, characters = 0; end < terms.length; end++) {
    if ((characters += terms[end].length) < PAGE.characters) continue;
    pages.push({ terms: JSON.stringify(terms.slice(start, end + 1)), removed: none, added: none });
    [start, characters] = [end + 1, 0];
  }
  for (let at = 0; at < Math.max(removed.length, added.length); at += PAGE.numbers) {
    pages.push({
      terms: at === 0 ? JSON.stringify(terms.slice(start)) : '[]',
      removed: removed.slice(at, at + PAGE.numbers),
      added: added.slice(at, at + PAGE.numbers),
    });
  }
  return pages;
}
