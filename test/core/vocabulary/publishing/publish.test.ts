import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Graph } from '../../../../src/core/vocabulary/graph';
import { MemoryGraph } from '../../../../src/core/vocabulary/memory-graph';
import { DCT, LABEL_ROLES, RDF, SKOS } from '../../../../src/core/vocabulary/namespaces';
import { publish, type Publishing } from '../../../../src/core/vocabulary/publishing/publish';
import { isLiteral, languageOf, type Triple } from '../../../../src/core/vocabulary/terms';
import { anyTriples, EX, triplesOf } from '../checks/support';

const SETTINGS: Publishing = {
  title: 'Land',
  language: 'en',
  namespace: EX,
  withCandidates: true,
  dates: { edited: new Map(), dated: new Map(), created: '2026-01-15T10:00:00.000Z' },
};
const publishing = (graph: Graph, settings?: Partial<Publishing>) =>
  publish(graph, { ...SETTINGS, ...settings }, () => {});
const lines = (triples: Iterable<Triple>) => Array.from(triples, (triple) => triple.join(' ')).sort();

function published(turtle: string, settings?: Partial<Publishing>) {
  const { graph, warnings } = publishing(new MemoryGraph(triplesOf(turtle)), settings);
  const all = lines(graph.triples());
  return {
    all,
    warnings,
    has: (expected: string) => expect(all).toEqual(expect.arrayContaining(lines(triplesOf(expected)))),
    lacks: (unwanted: string) =>
      expect(lines(triplesOf(unwanted)).filter((line) => all.includes(line))).toEqual([]),
  };
}

describe('a publish export', () => {
  it('states everything that Skosmos reads, and nothing more', () => {
    const { all } = published(`
      <wet> :prefLabel "Wetlands" ; :narrower <fen> .
      <bog> :prefLabel "Bogs"@en ; :broader <wet> ; :related <fen> ; :exactMatch "http://other.example/bog" ; <depth> 3 .
      <fen> :prefLabel "Fens"@en ; dct:replaces <old> .
      <old> a :Concept ; :prefLabel "Carrs"@en ; owl:deprecated "true" .`);
    const expected = `
      <> a :ConceptScheme ; :prefLabel "Land"@en ; :hasTopConcept <wet> ; dct:modified "2026-01-15"^^xsd:date .
      <wet> a :Concept ; :inScheme <> ; :topConceptOf <> ; :prefLabel "Wetlands"@en ; :narrower <bog>, <fen> .
      <bog> a :Concept ; :inScheme <> ; :prefLabel "Bogs"@en ; :broader <wet> ; :related <fen> ;
        :exactMatch <http://other.example/bog> ; <depth> 3 .
      <fen> a :Concept ; :inScheme <> ; :prefLabel "Fens"@en ; :broader <wet> ; :related <bog> ; dct:replaces <old> .
      <old> a :Concept ; :inScheme <> ; :prefLabel "Carrs"@en ; owl:deprecated true ; dct:isReplacedBy <fen> .`;
    expect(all).toEqual(lines(triplesOf(expected)));
  });

  it('writes plain labels beside SKOS-XL ones, and a scheme’s title as its label', () => {
    published(`
      <s> a :ConceptScheme ; dct:title "Sky"@en .
      <a> a :Concept ; xl:prefLabel <l> ; xl:hiddenLabel <m> .
      <l> xl:literalForm "Stars"@en . <m> xl:literalForm "Starrs" .`).has(
      '<s> :prefLabel "Sky"@en . <a> :prefLabel "Stars"@en ; :hiddenLabel "Starrs"@en ; xl:prefLabel <l> .',
    );
  });

  it('does not make a second preferred label out of an untagged one', () => {
    const { has, lacks, warnings } = published('<a> a :Concept ; :prefLabel "Bogs"@en, "Mires" .');
    has('<a> :prefLabel "Bogs"@en ; :altLabel "Mires"@en .');
    lacks('<a> :prefLabel "Mires", "Mires"@en .');
    expect(warnings.join(' ')).toContain('written as alternative');
  });

  it('puts a concept in its parent’s scheme, or else in the largest', () => {
    const { has, lacks } = published(`
      <a> a :Concept ; :inScheme <big> . <b> a :Concept ; :inScheme <big> . <c> a :Concept ; :inScheme <small> .
      <e> a :Concept ; :broader <d> . <d> a :Concept ; :broader <c> . <f> a :Concept .`);
    has('<e> :inScheme <small> . <f> :inScheme <big> . <small> :hasTopConcept <c> .');
    lacks('<e> :inScheme <big> .');
  });

  it('dates what was edited, and its scheme, and keeps other dates', () => {
    const dates = { ...SETTINGS.dates, edited: new Map([[`${EX}a`, '2026-02-03T04:05:06.789Z']]) };
    const { has, lacks } = published(
      '<a> a :Concept ; :inScheme <s> ; dct:modified "2001" . <b> a :Concept ; dct:modified "2002" .',
      { dates },
    );
    has(`<a> dct:modified "2026-02-03T04:05:06Z"^^xsd:dateTime . <b> dct:modified "2002" .
      <s> dct:modified "2026-02-03T04:05:06Z"^^xsd:dateTime .`);
    lacks('<a> dct:modified "2001" .');
  });

  it('holds for any graph, leaves it unchanged, and does not depend on its order', () => {
    const property = fc.property(anyTriples, (triples) => {
      const source = new MemoryGraph(triples);
      const before = lines(source.triples());
      const { graph, concepts } = publishing(source);
      expect(lines(source.triples())).toEqual(before);
      expect(lines(publishing(new MemoryGraph(triples.toReversed())).graph.triples())).toEqual(
        lines(graph.triples()),
      );
      for (const concept of concepts) {
        expect(graph.has(concept, RDF.type, SKOS.Concept)).toBe(true);
        expect(graph.objects(concept, SKOS.inScheme)).not.toEqual([]);
        const labels = LABEL_ROLES.flatMap((role) => graph.objects(concept, SKOS[role])).filter(isLiteral);
        expect(labels.filter((label) => !languageOf(label))).toEqual([]);
      }
      for (const [one, other] of [
        [SKOS.broader, SKOS.narrower],
        [SKOS.topConceptOf, SKOS.hasTopConcept],
        [SKOS.related, SKOS.related],
      ])
        expect(lines(graph.withPredicate(one).map(([s, , o]) => [o, other, s]))).toEqual(
          lines(graph.withPredicate(other)),
        );
      expect(graph.uses(DCT.modified)).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
});
