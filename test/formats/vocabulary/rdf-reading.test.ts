import { describe, expect, it } from 'vitest';
import { PREFIXES } from '../../../src/core/vocabulary/namespaces';
import { RDF_WRITERS } from '../../../src/formats/vocabulary/rdf';
import { areIsomorphic, BASE, readRdf, writeRdf } from './rdf-support';

const turtle = (body: string) => `@prefix : <x:> . @prefix rdf: <${PREFIXES.rdf}> .\n${body}\n`;
const xml = (body: string, doctype = '') =>
  `<?xml version="1.0"?>${doctype}\n<rdf:RDF xmlns:rdf="${PREFIXES.rdf}" xmlns:x="x:">\n${body}\n</rdf:RDF>\n`;
const about = (body: string, doctype = '') =>
  xml(`<rdf:Description rdf:about="x:a">${body}</rdf:Description>`, doctype);
const json = (value: object) => JSON.stringify(value, null, 1);

async function expectSame(extension: string, content: string | Buffer, expected: string) {
  const [read, wanted] = [await readRdf(extension, content), await readRdf('ttl', turtle(expected))];
  expect(writeRdf('ntriples', read.graph)).toBe(writeRdf('ntriples', wanted.graph));
  return read.warnings;
}

describe('what is read', () => {
  it.each([
    [
      'nested descriptions',
      '<x:p><x:T rdf:about="x:b"><x:p><x:T x:q="1"/></x:p></x:T></x:p>',
      ':a :p :b . :b a :T ; :p [ a :T ; :q "1" ] .',
    ],
    ['text parted by a comment and CDATA', '<x:p>a<!-- c -->b<![CDATA[<c>]]> d</x:p>', ':a :p "ab<c> d" .'],
    [
      'empty text',
      '<x:p/><x:q xml:lang="en"></x:q><x:r rdf:datatype="x:T"/>',
      ':a :p "" ; :q ""@en ; :r ""^^:T .',
    ],
    [
      'a language given after the attribute it applies to',
      '<x:p x:q="t" xml:lang="fr"/>',
      ':a :p [ :q "t"@fr ] .',
    ],
    [
      'a language that is taken away again',
      '<x:p xml:lang="fr" rdf:parseType="Resource"><x:q xml:lang="">t</x:q><x:r>u</x:r></x:p>',
      ':a :p [ :q "t" ; :r "u"@fr ] .',
    ],
    [
      'markup as a literal',
      '<x:p rdf:parseType="Literal">a &amp; <x:b c="&lt;">d</x:b></x:p>',
      `:a :p '''a &amp; <x:b xmlns:x="x:" c="&lt;">d</x:b>'''^^rdf:XMLLiteral .`,
    ],
    ['numbered members', '<rdf:li>a</rdf:li><rdf:li rdf:resource="x:b"/>', ':a rdf:_1 "a" ; rdf:_2 :b .'],
    ['an empty list', '<x:p rdf:parseType="Collection"/>', ':a :p () .'],
    ['a type as an attribute of a node', '<x:p><rdf:Description rdf:type="x:T"/></x:p>', ':a :p [ a :T ] .'],
    [
      'a type as an attribute of a property',
      '<x:p rdf:resource="x:b" rdf:type="x:T"/>',
      ':a :p :b . :b a :T .',
    ],
    [
      'a value as an attribute',
      '<x:p rdf:value="v"/><x:q><rdf:Description rdf:value="w"/></x:q>',
      ':a :p [ rdf:value "v" ] ; :q [ rdf:value "w" ] .',
    ],
    [
      'a named statement',
      '<x:p xml:base="http://b.example/" rdf:ID="s">t</x:p>',
      ':a :p "t" . <http://b.example/#s> a rdf:Statement ; rdf:subject :a ; rdf:predicate :p ; rdf:object "t" .',
    ],
  ])('RDF/XML with %s', async (_, body, expected) => {
    expect(await expectSame('rdf', about(body), expected)).toEqual([]);
  });

  it('RDF/XML with entities inside entities, in the encoding that it declares', async () => {
    const text = about(
      '<x:p rdf:resource="&b;"/><x:q>é&c;</x:q>',
      '<!DOCTYPE rdf:RDF [<!ENTITY a "x:"> <!ENTITY b "&a;b"> <!ENTITY c \'&#233;"\'>]>',
    );
    const bytes = Buffer.from(text.replace('?>', ' encoding="ISO-8859-1"?>'), 'latin1');
    await expectSame('rdf', bytes, ':a :p :b ; :q "éé\\"" .');
  });

  it.each([
    [
      'a language map',
      {
        '@context': { p: { '@id': 'x:p', '@container': '@language' } },
        '@id': 'x:a',
        p: { en: 'a', fr: ['b: c d'] },
      },
      ':a :p "a"@en, "b: c d"@fr .',
    ],
    [
      'a reverse property',
      { '@context': { p: { '@reverse': 'x:p' } }, '@id': 'x:a', p: { '@id': 'x:b' } },
      ':b :p :a .',
    ],
    ['numbers and booleans', { '@id': 'x:a', 'x:p': [1, 1.5, true] }, ':a :p 1, 1.5E0, true .'],
    [
      'other names for its keywords',
      { graph: [{ uri: 'x:a', type: 'x:T' }], '@context': { graph: '@graph', uri: '@id', type: '@type' } },
      ':a a :T .',
    ],
    [
      'its own base',
      { '@context': { '@base': 'http://b.example/v/' }, '@graph': [{ '@id': 'a', '@type': '../T' }] },
      '<http://b.example/v/a> a <http://b.example/T> .',
    ],
    [
      'a context for each node',
      [
        { '@context': { p: 'x:p' }, '@id': 'x:a', p: 'a' },
        { '@context': { p: 'x:q' }, '@id': 'x:a', p: 'b' },
      ],
      ':a :p "a" ; :q "b" .',
    ],
  ])('JSON-LD with %s', async (_, document, expected) => {
    expect(await expectSame('jsonld', json(document), expected)).toEqual([]);
  });

  it('Turtle under the name of another syntax, and as UTF-16', async () => {
    await expectSame('owl', `# Made by an editor\n${turtle(':a :p "é" .')}`, ':a :p "é" .');
    await expectSame('ttl', Buffer.from(`\ufeff${turtle(':a :p "é" .')}`, 'utf16le'), ':a :p "é" .');
  });

  it.each([
    ['rdf', about('<x:p rdf:resource="x:b">lost</x:p>'), 'allows none was left out: "line 3: lost"'],
    ['rdf', about('<x:p lang="en">t</x:p>'), 'no namespace were left out: "line 3: lang=en"'],
    ['rdf', about('<x:p xml:lang="en_GB">t</x:p>'), 'corrected: "en_gb → en-gb"'],
    [
      'rdf',
      about('', '<!DOCTYPE rdf:RDF SYSTEM "absent.dtd">'),
      'never fetched, so it was read without: "absent.dtd"',
    ],
    ['jsonld', json({ '@id': 'x:a', 'x:p': 'a', colour: 'lost' }), 'left out, with their values: "colour"'],
    ['jsonld', json({ '@id': 'x:g', '@graph': [{ '@id': 'x:a', 'x:p': 'a' }] }), 'Named graphs were merged'],
    ['jsonld', json({ '@id': 'x:a', 'x:p': { '@value': 'a', '@direction': 'rtl' } }), 'writing direction'],
    ['jsonld', json({ '@id': 'x:a b', 'x:p': 'a' }), 'percent-encoded on export: "x:a b"'],
    ['ttl', '<x:a b> <x:p> "a" .', 'percent-encoded on export: "x:a b"'],
  ])('warns of what it changes or leaves out in .%s (%#)', async (extension, content, warning) => {
    expect((await readRdf(extension, content)).warnings).toEqual([expect.stringContaining(warning)]);
  });

  it.each([
    ['ttl', '<a> <x:p> <../b#c> .'],
    ['rdf', xml('<rdf:Description rdf:about="a"><x:p rdf:resource="../b#c"/></rdf:Description>')],
    ['jsonld', json({ '@id': 'a', 'x:p': { '@id': '../b#c' } })],
  ])(
    'resolves relative IRIs in .%s against a base, with a warning unless it was chosen',
    async (extension, content) => {
      expect(await expectSame(extension, content, `<${BASE}a> :p <http://base.example/b#c> .`)).toEqual([
        expect.stringContaining(`resolved against ${BASE}`),
      ]);
      const chosen = await readRdf(extension, content, {
        base: 'http://own.example/d/e',
        baseIsChosen: true,
      });
      expect([...chosen.graph.triples()]).toEqual([
        ['http://own.example/d/a', 'x:p', 'http://own.example/b#c'],
      ]);
      expect(chosen.warnings).toEqual([]);
    },
  );
});

describe('what is refused', () => {
  it.each([
    ['ttl', turtle(':a :p :b\n:c :p :d .'), /^Line 3: A full stop, semicolon or comma is missing/],
    ['ttl', turtle(':a :p (:b)\n:c :p :d .'), /^Line 3: .* missing after a list/],
    ['ttl', turtle(':a :p :b .\n:a y:p :b .'), /^Line 3: Undefined prefix "y:"/],
    ['ttl', turtle(':a :p "open .\n:a :p :b .'), /^Line 2: .*is not closed/],
    ['ttl', turtle(':a :p :b .\n<< :a :p :b >> :p :c .'), /^Line 3: Statements about statements/],
    ['ttl', turtle(':a :p :b .\n:a :p :b {| :q :c |} .'), /^Line 3: Statements about statements/],
    ['ttl', turtle(':g {\n:a :p :b }'), /^Line 2: /],
    ['nt', '<x:a> <x:p> <x:b> .\r\n<x:a> <x:p> <x:b> <x:g> .\r\n', /^Line 2: /],
    ['nt', '<x:a> <x:p> <x:b> .\n<x:a> <x:p> "\\q" .\n', /^Line 2: /],
    ['nt', '<x:a> <x:p> <x:b> .\n<x:a <x:p> <x:b> .\n', /^Line 2: /],
    ['rdf', about('\n<x:p>a</x:q>'), /^Line 4: The XML is not well formed/],
    ['rdf', about('\n<y:p>a</y:p>'), /^Line 4: .*prefix/],
    ['rdf', about('\n<x:p>a&nbsp;b</x:p>'), /^Line 4: The entity "&nbsp;" is not declared/],
    ['rdf', about('\n<x:p rdf:resource="x:b" rdf:nodeID="c"/>'), /^Line 4: /],
    ['rdf', about('') + about(''), /^Line 5: /],
    [
      'ttl',
      '<!DOCTYPE html>\n<html><body>Not found</body></html>',
      /^Line 2: The file is XML, but not RDF\/XML/,
    ],
    ['jsonld', '{\n"@id": "x:a",\n"x:p": [1,]\n}', /^Line 3: The file is not valid JSON/],
    ['jsonld', '{\n"x:p": 1,\n"x:p": 2\n}', /^Line 3: The key "x:p" is repeated/],
    [
      'jsonld',
      '[\n{ "@id": "x:a", "x:p": 1 },\n{ "@id": 7 }\n]',
      /^Line 3: What starts here is not valid JSON-LD/,
    ],
  ])('a malformed .%s file, with its line (%#)', async (extension, content, message) => {
    await expect(readRdf(extension, content)).rejects.toThrow(message);
  });

  describe.each(RDF_WRITERS)('$name', ({ id, extensions: [extension] }) => {
    const sample = async () => {
      const { graph } = await readRdf(
        'ttl',
        turtle(':a :p "é湿"@fr, 12, [ :q (:b :c) ] . :b :p "t"^^:T, :a .'),
      );
      return { graph, bytes: Buffer.from(writeRdf(id, graph, { prefixes: { x: 'x:' } }).trimEnd()) };
    };

    it('cut anywhere within a statement', async () => {
      const { graph, bytes } = await sample();
      for (let length = 1; length < bytes.length; length++) {
        const cut = bytes.subarray(0, length);
        // Nothing marks the end of Turtle or N-Triples, so a cut between statements leaves a sound file.
        if (['turtle', 'ntriples'].includes(id) && /\.\s*$/.test(cut.toString())) continue;
        const message = await readRdf(extension, cut).then(
          () => 'accepted',
          (error: Error) => error.message,
        );
        const lines = cut.toString().split('\n').length;
        expect(message, cut.toString()).toMatch(new RegExp(`^Line ${lines}: .*(truncated|not finished)`));
      }
      expect(areIsomorphic(graph.triples(), (await readRdf(extension, bytes)).graph.triples())).toBe(true);
    });

    it('with a byte from another encoding', async () => {
      const { bytes } = await sample();
      const at = bytes.indexOf('é');
      const line = bytes.subarray(0, at).toString().split('\n').length;
      await expect(readRdf(extension, bytes.fill(0xe9, at, at + 2))).rejects.toThrow(
        `Line ${line}: The file is not valid UTF-8`,
      );
    });
  });

  const nested = (depth: number, open: string, middle: string, close: string) =>
    open.repeat(depth) + middle + close.repeat(depth);
  it.each([
    ['ttl', (depth: number) => turtle(`:a :p ${nested(depth, '[ :p ', '1', ']')} .`)],
    ['ttl', (depth: number) => turtle(`:a :p ${nested(depth, '(', '1', ')')} .`)],
    ['rdf', (depth: number) => about(nested(depth, '<x:p rdf:parseType="Resource">', '', '</x:p>'))],
    ['jsonld', (depth: number) => nested(depth, '{"x:p":', '1', '}')],
  ])('nesting past the limit in .%s, and none within it (%#)', async (extension, make) => {
    const limit = extension === 'jsonld' ? 250 : 1_000;
    expect((await readRdf(extension, make(limit - 1))).graph.size).toBeGreaterThanOrEqual(limit - 1);
    await expect(readRdf(extension, make(100_000))).rejects.toThrow(
      new RegExp(`^Line \\d: .*limit of ${limit.toLocaleString('en')} levels`),
    );
  });

  const laughs = Array.from({ length: 10 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join(
    '',
  );
  it.each([
    ['that multiply', `<!ENTITY e0 "ha">${laughs}`, '&e10;', "limit of 20 times the file's size"],
    [
      'that are long and used often',
      `<!ENTITY e "${'a'.repeat(50_000)}">`,
      '&e;'.repeat(50_000),
      'limit of 20 times',
    ],
    ['that refer to themselves', '<!ENTITY a "&b;"><!ENTITY b "&a;">', '&a;', 'limit of 20 levels'],
    ['outside the file', '<!ENTITY e SYSTEM "absent.txt">', '&e;', '"absent.txt", which is never fetched'],
    [
      'declared outside the file',
      '<!ENTITY % p SYSTEM "absent.dtd"> %p;',
      '&e;',
      '"absent.dtd", which is never fetched',
    ],
  ])('entities %s', async (_, declarations, use, message) => {
    await expect(
      readRdf('rdf', about(`<x:p>${use}</x:p>`, `<!DOCTYPE rdf:RDF [${declarations}]>`)),
    ).rejects.toThrow(message);
  });
});
