import fc from 'fast-check';
import { Parser } from 'n3';
import { runChecks } from '../../../../src/core/vocabulary/checks/run';
import { MemoryGraph } from '../../../../src/core/vocabulary/memory-graph';
import {
  DCT,
  LABEL_ROLES,
  OWL,
  PREFIXES,
  RDF,
  RDFS,
  SKOS,
  XL,
} from '../../../../src/core/vocabulary/namespaces';
import type { Triple } from '../../../../src/core/vocabulary/terms';
import { Thesaurus } from '../../../../src/core/vocabulary/thesaurus';

export const EX = 'http://example.org/';

const HEAD = Object.entries({ ...PREFIXES, '': PREFIXES.skos, xl: PREFIXES.skosxl })
  .map(([name, start]) => `@prefix ${name}: <${start}> .`)
  .join('\n');

/** Turtle in which `:` is SKOS, `<a>` is under `EX`, and `<x_y>` has a space, which the parser would refuse. */
export const triplesOf = (turtle: string) =>
  new Parser({ baseIRI: EX })
    .parse(HEAD + turtle)
    .map(({ subject, predicate, object }): Triple => [
      subject.id,
      predicate.id,
      object.id.replace('x_y', 'x y'),
    ]);

export const thesaurusOf = (source: string | Iterable<Triple>) =>
  new Thesaurus(new MemoryGraph(typeof source === 'string' ? triplesOf(source) : source));

export function check(thesaurus: Thesaurus) {
  const steps = runChecks(thesaurus);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const among = (...names: string[]) => fc.constantFrom(...names.map((name) => EX + name));
const concept = among('a', 'b', 'c', 'd', 'e', 'f');
const scheme = among('s', 't');
const label = among('l', 'm', 'n');
const anything = fc.oneof(concept, scheme, label, among('g', 'Class'));
const text = fc.constantFrom(
  '"x"@en',
  '"y"@en',
  '"x"@en-gb',
  '"x"@fr',
  '"x"',
  '"y"',
  '" x"@en',
  '"x  "',
  '""@en',
);
const skos = (...names: (keyof typeof SKOS)[]) => fc.constantFrom(...names.map((name) => SKOS[name]));
const just = fc.constant;
const often = (
  weight: number,
  ...parts: [fc.Arbitrary<string>, fc.Arbitrary<string>, fc.Arbitrary<string>]
) => ({
  weight,
  arbitrary: fc.tuple(...parts),
});

/** Few terms, so that every kind of fault comes often. */
export const anyTriple: fc.Arbitrary<Triple> = fc.oneof(
  often(8, concept, just(RDF.type), just(SKOS.Concept)),
  often(10, concept, skos('broader', 'broader', 'narrower', 'related'), concept),
  often(2, concept, skos('broaderTransitive', 'narrowerTransitive'), concept),
  often(5, concept, skos('exactMatch', 'exactMatch', 'broadMatch', 'narrowMatch', 'relatedMatch'), concept),
  often(8, concept, skos(...LABEL_ROLES), text),
  often(4, concept, fc.constantFrom(...LABEL_ROLES.map((role) => XL[role])), label),
  often(4, label, just(XL.literalForm), text),
  often(6, concept, skos('inScheme', 'inScheme', 'topConceptOf'), scheme),
  often(1, concept, just(OWL.deprecated), just('"true"')),
  often(1, concept, just(DCT.isReplacedBy), concept),
  often(1, concept, skos('closeMatch', 'broadMatch'), fc.constantFrom(`"${EX}a"`, '"see there"')),
  often(1, anything, fc.constantFrom(`${PREFIXES.skos}preflabel`, `${PREFIXES.skos}colour`), text),
  often(
    1,
    anything,
    just(RDF.type),
    fc.constantFrom(SKOS.ConceptScheme, SKOS.Collection, XL.Label, `${EX}Class`),
  ),
  often(1, among('Class'), just(RDFS.subClassOf), skos('Concept', 'Collection')),
  often(2, anything, skos('member', 'inScheme', 'hasTopConcept', 'broader', 'closeMatch'), anything),
);

export const anyTriples = fc.array(anyTriple, { maxLength: 30, size: 'max' });
