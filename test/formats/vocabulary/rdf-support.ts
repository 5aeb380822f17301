import { DataFactory } from 'n3';
import { isomorphic } from 'rdf-isomorphic';
import type { Graph } from '../../../src/core/vocabulary/graph';
import { isBlank, type Term, type Triple } from '../../../src/core/vocabulary/terms';
import type { Reading, Writing } from '../../../src/formats/vocabulary/format';
import { RDF_READERS, RDF_WRITERS } from '../../../src/formats/vocabulary/rdf';

export const BASE = 'http://base.example/v/';
export const READING: Reading = { base: BASE, baseIsChosen: false, title: 'Test', keepAlive() {} };

/** `chunk` is how many bytes arrive at once. */
export function readRdf(
  extension: string,
  content: string | Buffer,
  { chunk = 65_536, encoding, ...reading }: Partial<Reading> & { chunk?: number; encoding?: string } = {},
) {
  const buffer = Buffer.from(content);
  async function* bytes() {
    for (let at = 0; at < buffer.length; at += chunk) yield buffer.subarray(at, at + chunk);
  }
  const reader = RDF_READERS.find(({ extensions }) => extensions.includes(extension))!;
  return reader.read({ extension, encoding, bytes }, { ...READING, ...reading });
}

export function writeRdf(id: string, graph: Graph, writing: Partial<Writing> = {}) {
  const writer = RDF_WRITERS.find((writer) => writer.id === id)!;
  const pieces = writer.write(graph, { prefixes: {}, language: 'en', progress() {}, warn() {}, ...writing });
  return [...(pieces as Iterable<string>)].join('');
}

/** Terms compare as they are stored, so that a written `xsd:string` differs from none. */
export function areIsomorphic(a: Iterable<Triple>, b: Iterable<Triple>) {
  const { blankNode, namedNode, quad } = DataFactory;
  const node = (term: Term) => (isBlank(term) ? blankNode(term.slice(2)) : namedNode(`x:${term}`));
  const [first, second] = [a, b].map((triples) => {
    const { ground = [], blank = [] } = Object.groupBy(triples, (triple) =>
      triple.some(isBlank) ? 'blank' : 'ground',
    );
    return {
      ground: new Set(ground.map((triple) => triple.join('\n'))),
      quads: blank.map(([s, p, o]) => quad(node(s), namedNode(p), node(o))),
    };
  });
  return (
    first.ground.size === second.ground.size &&
    [...first.ground].every((triple) => second.ground.has(triple)) &&
    first.quads.length === second.quads.length &&
    isomorphic(first.quads, second.quads)
  );
}
