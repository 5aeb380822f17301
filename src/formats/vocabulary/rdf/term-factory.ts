import type { ParserOptions } from 'n3';
import { InputError } from '../../../core/errors';
import type { Term } from '../../../core/vocabulary/terms';
import type { Collector } from './collector';

/** As much of an RDF/JS term as the parsers use. */
class Node {
  constructor(readonly value: Term) {}

  get id(): Term {
    return this.value;
  }

  equals(other: Node): boolean {
    return this.value === other.value;
  }
}

type Qualifier = string | Node | { language: string; direction?: string };

export const QUOTED_TRIPLES = 'Statements about statements (RDF-star, RDF 1.2) cannot be read.';

/**
 * Sends a parser's triples straight to the collector. The parsers' own factories would merge a written
 * `xsd:string` with a plain literal.
 */
export function termFactory(collector: Collector): NonNullable<ParserOptions['factory']> {
  const defaultGraph = new Node('');
  const factory = {
    defaultGraph: () => defaultGraph,
    namedNode: (iri: string) => new Node(iri),
    blankNode: (label?: string) => new Node(collector.blank(label)),
    literal(text: string, qualifier?: Qualifier) {
      if (qualifier instanceof Node) return new Node(collector.typed(text, qualifier.value));
      if (typeof qualifier !== 'object') return new Node(collector.text(text, qualifier));
      return new Node(collector.text(text, qualifier.language, qualifier.direction));
    },
    quad(subject: Node, predicate: Node, object: Node) {
      // What this returns comes back only as a triple inside a triple.
      if (subject === defaultGraph || object === defaultGraph) throw new InputError(QUOTED_TRIPLES);
      collector.add(subject.value, predicate.value, object.value);
      return defaultGraph;
    },
  };
  return factory as unknown as NonNullable<ParserOptions['factory']>;
}
