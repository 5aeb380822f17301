import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareGraphs } from '../../../src/core/vocabulary/editions/compare-graphs';
import { MemoryGraph } from '../../../src/core/vocabulary/memory-graph';
import { PREFIXES, RDF, SKOS } from '../../../src/core/vocabulary/namespaces';
import { literal, typedLiteral, type Triple } from '../../../src/core/vocabulary/terms';
import { RDF_WRITERS } from '../../../src/formats/vocabulary/rdf';
import { areIsomorphic, readRdf, writeRdf } from './rdf-support';

const SEEDED = { seed: 11, numRuns: 300 };
const prefixes = { '': 'http://v.example/', v: 'http://v.example/a#', urn: 'http://urn.example/', xml: 'x:' };

const AWKWARD = [
  ...['"', "'", '"""', '\\', '\\n', '\\u0041', '\n', '\r', '\r\n', '\t', ' ', '\u00a0', '\u0085', '\u2028'],
  ...['<b>', '&', '&amp;', ']]>', '<!--', '#', '@en', '^^', '_:b1', '@id', 'http://a b', 'note: a', '\ufeff'],
  ...['é', 'e\u0301', '湿地', '🦆', '\ufdd0', '\x7f', '01', '-0', '1.50', '1e3', 'true', '7', 'word'],
];
const text = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 4 }).map((parts) => parts.join(''));
const datatype = fc.constantFrom(
  ...['string', 'integer', 'boolean', 'double', 'decimal'].map((name) => PREFIXES.xsd + name),
  ...['XMLLiteral', 'JSON'].map((name) => PREFIXES.rdf + name),
  'http://v.example/type?a&b',
);
const value = fc.oneof(
  fc.tuple(text, fc.constantFrom('', 'en', 'en-GB', 'zh-Hant-TW', 'x-own')).map((parts) => literal(...parts)),
  fc.tuple(text, datatype).map((parts) => typedLiteral(...parts)),
);
const iri = fc.constantFrom(
  ...[
    '',
    'a',
    '1',
    'a.',
    'a.b',
    '-a',
    'a#b',
    'a#',
    'é',
    'a%20b',
    "a?b=1&c='",
    'a/../b',
    '(a)',
    'a:b',
    '/a',
  ].map((end) => `http://v.example/${end}`),
  ...['urn:isbn:1', 'v:a', 'HTTP://V.example/a', 'http://v.example/a\u00a0b', RDF.nil, SKOS.Concept],
);
const resource = fc.oneof(
  iri,
  fc.nat(4).map((i) => `_:n${i}`),
);
const predicate = fc.constantFrom(
  ...[RDF.type, RDF.first, RDF.rest, `${PREFIXES.rdf}_1`, SKOS.prefLabel],
  ...['http://v.example/p', 'http://v.example/a#q', 'http://other.example/2é', 'urn:own:p'],
);
const object = fc.oneof(resource, value);

/** Lists share the cell names `_:n0` to `_:n4` with other triples now and then, which breaks their short form. */
const graph = fc
  .tuple(
    fc.array(fc.tuple(resource, predicate, object), { maxLength: 12 }),
    fc.array(fc.tuple(resource, predicate, fc.array(object, { maxLength: 4 }), fc.nat(3)), { maxLength: 3 }),
  )
  .map(([triples, lists]) => {
    const cells = lists.flatMap(([owner, property, members, kind], at): Triple[] => {
      const cell = (i: number) => (i === members.length ? RDF.nil : kind ? `_:c${at}x${i}` : `_:n${i}`);
      return [
        [owner, property, cell(0)],
        ...members.flatMap((member, i): Triple[] => [
          [cell(i), RDF.first, member],
          [cell(i), RDF.rest, cell(i + 1)],
        ]),
      ];
    });
    return new MemoryGraph([...triples, ...cells]);
  });

describe.each(RDF_WRITERS)('$name', ({ id, extensions: [extension] }) => {
  it('gives back any graph, however the bytes arrive', async () => {
    await fc.assert(
      fc.asyncProperty(graph, fc.constantFrom(1, 7, 65_536), async (graph, chunk) => {
        const back = await readRdf(extension, writeRdf(id, graph, { prefixes }), { chunk });
        expect(back.warnings).toEqual([]);
        expect(areIsomorphic(graph.triples(), back.graph.triples())).toBe(true);
        expect(compareGraphs(graph, back.graph, () => {})).toEqual({ removed: [], added: [] });
      }),
      SEEDED,
    );
  });

  it('gives back a long list and a deep chain of blank nodes', async () => {
    const graph = new MemoryGraph([['x:a', 'x:list', '_:c0']]);
    for (let i = 0; i < 3_000; i++) {
      graph.add(`_:c${i}`, RDF.first, `x:m${i}`);
      graph.add(`_:c${i}`, RDF.rest, i < 2_999 ? `_:c${i + 1}` : RDF.nil);
      graph.add(`_:d${i}`, 'x:next', `_:d${i + 1}`);
    }
    const back = await readRdf(extension, writeRdf(id, graph));
    expect(compareGraphs(graph, back.graph, () => {})).toEqual({ removed: [], added: [] });
  });

  it('percent-encodes an invalid IRI, and says so', async () => {
    const warnings: string[] = [];
    const graph = new MemoryGraph([['x:a b', 'x:p', 'x:c>d']]);
    const back = await readRdf(extension, writeRdf(id, graph, { warn: (text) => warnings.push(text) }));
    expect([...back.graph.triples()]).toEqual([['x:a%20b', 'x:p', 'x:c%3Ed']]);
    expect(warnings).toEqual([expect.stringContaining('percent-encoded: "x:a b", "x:c>d"')]);
  });

  it('keeps a control character, or refuses to write it', async () => {
    const triple: Triple = ['x:a', 'x:p', literal('a\0b\x1bc')];
    const write = () => writeRdf(id, new MemoryGraph([triple]));
    if (id === 'rdfxml') expect(write).toThrow('cannot hold the character U+0000, which "x:a" has');
    else expect([...(await readRdf(extension, write())).graph.triples()]).toEqual([triple]);
  });
});

it('refuses to write a property that RDF/XML has no name for', () => {
  expect(() => writeRdf('rdfxml', new MemoryGraph([['x:a', 'http://v.example/1', 'x:b']]))).toThrow(
    'cannot hold the property "http://v.example/1"',
  );
});

describe('the order of Turtle', () => {
  const rewrite = async (text: string) =>
    writeRdf(
      'turtle',
      (await readRdf('ttl', `@prefix : <x:> . @prefix s: <${PREFIXES.skos}> . ${text}`)).graph,
    );

  it('puts schemes first, then resources by URI, with one value a line', async () => {
    expect(
      await rewrite(`:b s:broader :a ; s:prefLabel "b"@fr, "c"@EN-gb ; a s:Concept .
        :z a s:ConceptScheme . :a s:note [ :by "N" ] ; s:memberList (:z :b) .`),
    ).toBe(`@prefix rdf: <${PREFIXES.rdf}> .
@prefix skos: <${PREFIXES.skos}> .

<x:z>
    a skos:ConceptScheme .

<x:a>
    skos:memberList (
        <x:z>
        <x:b>
    ) ;
    skos:note [
        <x:by> "N"
    ] .

<x:b>
    a skos:Concept ;
    skos:prefLabel "c"@en-GB ,
        "b"@fr ;
    skos:broader <x:a> .
`);
  });

  it("depends on neither the file's order nor its names for blank nodes", async () => {
    expect(await rewrite(':a :p _:s, [ :q 1 ], [ :q 2 ] . :b :p _:s . _:s :q 3 .')).toBe(
      await rewrite('_:t :q 3 . :b :p _:t . :a :p [ :q 2 ], [ :q 1 ], _:t .'),
    );
  });
});
