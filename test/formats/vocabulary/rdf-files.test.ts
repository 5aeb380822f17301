import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LABEL_ROLES, MAPPING_TYPES, PREFIXES, RDF, SKOS, XL } from '../../../src/core/vocabulary/namespaces';
import { isLiteral, languageOf, type Triple } from '../../../src/core/vocabulary/terms';
import { RDF_WRITERS } from '../../../src/formats/vocabulary/rdf';
import { readVocabulary } from '../../../src/formats/vocabulary/read-vocabulary';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { areIsomorphic, BASE, READING, readRdf, writeRdf } from './rdf-support';

const absent = lacksSharedData('vocabularies');
const path = (file: string) => sharedData(`vocabularies/${file}`);
const read = (file: string) => readVocabulary(path(file), READING, () => {});

function expectedRows() {
  const [names, ...rows] = readFileSync(path('expected.tsv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(names.map((name, i) => [name, cells[i]])));
}

/** The benchmark takes these through the four syntaxes. */
const LARGE = /^(gtaa|stw|unesco|physh\.nt)/;

describe.skipIf(absent)('published vocabularies', { timeout: 120_000 }, () => {
  for (const expected of absent ? [] : expectedRows()) {
    if (expected.concepts === '0' || expected.file.startsWith('gtaa')) continue;

    it(`reads ${expected.file} with rdflib's counts, and loses nothing in any syntax`, async () => {
      const { graph, prefixes, warnings } = await read(expected.file);
      const typed = (type: string) => graph.subjects(RDF.type, type).length;
      const parents = Map.groupBy(graph.withPredicate(SKOS.broader), ([child]) => child);
      const counts = {
        triples: graph.size,
        concepts: typed(SKOS.Concept),
        schemes: typed(SKOS.ConceptScheme),
        collections: typed(SKOS.Collection),
        ordered_collections: typed(SKOS.OrderedCollection),
        xl_prefLabel: graph.uses(XL.prefLabel),
        xl_altLabel: graph.uses(XL.altLabel),
        notations: graph.uses(SKOS.notation),
        mappings: MAPPING_TYPES.reduce((sum, type) => sum + graph.uses(SKOS[type]), 0),
        polyhierarchical: [...parents.values()].filter((links) => links.length > 1).length,
        ...Object.fromEntries(
          [...LABEL_ROLES, 'broader', 'narrower', 'related'].map((name) => [
            name,
            graph.uses(PREFIXES.skos + name),
          ]),
        ),
      };
      for (const [name, count] of Object.entries(counts))
        expect([name, count]).toEqual([name, Number(expected[name])]);
      const labels = [...graph.withPredicate(SKOS.prefLabel), ...graph.withPredicate(XL.literalForm)];
      expect(new Set(labels.map(([, , label]) => languageOf(label) || 'none'))).toEqual(
        new Set(expected.languages.toLowerCase().split(',')),
      );
      if (!expected.file.startsWith('acm')) expect(warnings).toEqual([]);

      const encoded = Array.from(
        graph.triples(),
        (triple) => triple.map((term) => (isLiteral(term) ? term : term.replaceAll(' ', '%20'))) as Triple,
      );
      for (const { id, extensions } of LARGE.test(expected.file) ? [] : RDF_WRITERS) {
        const back = await readRdf(extensions[0], writeRdf(id, graph, { prefixes }));
        expect(back.warnings).toEqual([]);
        expect(areIsomorphic(encoded, back.graph.triples()), id).toBe(true);
      }
    });
  }

  it('reports the relative IRIs and the IRI with spaces in the ACM classification', async () => {
    const { warnings } = await read('acm-ccs-2012.rdf.gz');
    expect(warnings.toReversed()).toEqual([
      expect.stringContaining(`resolved against ${BASE}`),
      expect.stringMatching(/percent-encoded on export: "[^"]* [^"]*"\.$/),
    ]);
  });

  it('expands the entities of the 2004 SKOS schema, and says that it holds no concept', async () => {
    await expect(read('skos-core-2004-entities.rdf')).rejects.toThrow('holds 387 statements, but no concept');
  });
});
