import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { PREFIXES } from '../../../src/core/vocabulary/namespaces';
import { scratchFolder } from '../../support/scratch';
import { open } from '../support';
import { storedTriples, TURTLE_PREFIXES } from './stored';

const scratch = scratchFolder();
const project = scratch.newProject();
const workbench = open(project);
afterAll(() => workbench.close());

const EXTENSIONS = ['ttl', 'rdf', 'nt', 'jsonld'];
const THESAURUS = `${TURTLE_PREFIXES}
:fen a skos:Concept ; xl:prefLabel [ a xl:Label ; xl:literalForm "fens"@en ] ;
  xl:altLabel [ a xl:Label ; xl:literalForm "carr"@en ], [ a xl:Label ; xl:literalForm "sedge fen"@en ] .
:bog a skos:Concept ; xl:prefLabel [ a xl:Label ; xl:literalForm "bogs"@en ] ; skos:related :fen .
:mires a skos:OrderedCollection ; skos:prefLabel "mires"@en ; skos:memberList (:fen :bog) .
`;

let made = 0;
async function imported(text = THESAURUS) {
  const name = `v${made++}`;
  const path = scratch.write(`${name}.ttl`, text);
  return (await workbench.call('vocabulary.import', { name, path })).vocabulary.id;
}

async function exported(vocabulary: number, extension: string) {
  const path = join(scratch.folder, `export-${made++}.${extension}`);
  await workbench.call('vocabulary.export', { vocabulary, path });
  return path;
}

describe('a new edition in RDF', () => {
  it.each([...EXTENSIONS, 'rdf.gz'])('shows no change in its own export as .%s', async (extension) => {
    const vocabulary = await imported();
    const path = await exported(vocabulary, extension);
    const { token, difference } = await workbench.call('vocabulary.compareEdition', { vocabulary, path });
    expect(difference).toMatchObject({ triples: { added: 0, removed: 0 }, rows: [] });
    expect((await workbench.call('vocabulary.applyEdition', { vocabulary, token })).entry).toBeNull();
  });

  it('shows only the blank label that changed, and becomes the file', async () => {
    const vocabulary = await imported();
    const next = await imported(THESAURUS.replace('"carr"', '"alder carr"'));
    const path = await exported(next, 'jsonld');
    const { token, difference } = await workbench.call('vocabulary.compareEdition', { vocabulary, path });
    expect(difference.triples).toEqual({ added: 1, removed: 1 });
    expect(difference.rows).toMatchObject([
      {
        label: 'fens',
        lines: [
          { sign: '-', value: 'carr' },
          { sign: '+', value: 'alder carr' },
        ],
      },
    ]);
    await workbench.call('vocabulary.applyEdition', { vocabulary, token });
    expect(readFileSync(await exported(vocabulary, 'jsonld'), 'utf8')).toBe(readFileSync(path, 'utf8'));
  });

  it('can be cancelled, and then changes nothing', async () => {
    const vocabulary = await imported();
    const before = storedTriples(project, vocabulary);
    const concepts = Array.from(
      { length: 100_000 },
      (_, i) => `:c${i} a skos:Concept ; skos:prefLabel "${i}" .`,
    );
    const path = scratch.write('large.ttl', TURTLE_PREFIXES + concepts.join('\n'));
    const stop = new AbortController();
    const job = { signal: stop.signal, onProgress: () => stop.abort() };
    await expect(
      workbench.call('vocabulary.compareEdition', { vocabulary, path }, job),
    ).rejects.toMatchObject({
      kind: 'cancelled',
    });
    expect(storedTriples(project, vocabulary)).toEqual(before);
  });
});

describe('a file that is refused', () => {
  it.each(EXTENSIONS)(
    'leaves the project as it was: half of a .%s file, plain or gzipped',
    async (extension) => {
      const vocabulary = await imported();
      const whole = readFileSync(await exported(vocabulary, extension));
      const half = whole.subarray(0, whole.indexOf('fens'));
      const state = async () => [
        await workbench.call('vocabulary.list', {}),
        storedTriples(project, vocabulary),
      ];
      const before = await state();
      const line = `Line ${half.toString().split('\n').length}: `;
      for (const [name, content, cause] of [
        [`half.${extension}`, half, line],
        [`half.${extension}.gz`, gzipSync(half), line],
        [`cut.${extension}.gz`, gzipSync(whole).subarray(0, -20), 'The gzip file is truncated'],
      ] as const) {
        const path = scratch.write(name, content);
        const refusal = { kind: 'input', message: expect.stringContaining(`${name}: ${cause}`) };
        await expect(workbench.call('vocabulary.import', { name, path })).rejects.toMatchObject(refusal);
        await expect(workbench.call('vocabulary.compareEdition', { vocabulary, path })).rejects.toMatchObject(
          refusal,
        );
      }
      expect(await state()).toEqual(before);
    },
  );

  it('names what lies outside the file, and fetches none of it', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(`{ "@context": { "n": "x:${++requests}" } }`));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/outside`;
    const root = `<rdf:RDF xmlns:rdf="${PREFIXES.rdf}">&e;</rdf:RDF>`;
    try {
      for (const [name, content] of [
        ['context.jsonld', JSON.stringify({ '@context': address })],
        ['imported.jsonld', JSON.stringify({ '@context': { '@version': 1.1, '@import': address } })],
        ['inner.jsonld', JSON.stringify([{ 'x:p': { '@context': [{}, address], n: 1 } }])],
        [
          'scoped.jsonld',
          JSON.stringify({ '@context': { p: { '@id': 'x:p', '@context': address } }, p: {} }),
        ],
        ['entity.rdf', `<!DOCTYPE rdf:RDF [<!ENTITY e SYSTEM "${address}">]>${root}`],
        ['subset.rdf', `<!DOCTYPE rdf:RDF SYSTEM "${address}">${root}`],
      ]) {
        const path = scratch.write(name, content);
        await expect(workbench.call('vocabulary.import', { name, path })).rejects.toThrow(
          new RegExp(`"${address}".* never fetched`),
        );
      }
    } finally {
      server.close();
    }
    expect(requests).toBe(0);
  });
});
