import type { CheckId } from '../../../../src/core/vocabulary/checks/finding';

const named = (...ids: string[]) =>
  ids.map((id) => `<${id}> a :Concept ; :prefLabel "${id.toUpperCase()}"@en . `).join('');
const AB = named('a', 'b');
const ABC = named('a', 'b', 'c');
const S = '<s> a :ConceptScheme ; dct:title "S" . ';
const RETIRED = '<b> owl:deprecated true ; dct:isReplacedBy <c> . ';

type Case = [message: string, faulty: string, sound: string];

/** Two vocabularies that differ only in how they end. */
const near = (message: string, start: string, faulty: string, sound: string): Case => [
  message,
  `${start} ${faulty} .`,
  `${start} ${sound} .`,
];

/** For each check, vocabularies with exactly one finding, each beside a near one with none. */
export const CASES: Record<CheckId, Case[]> = {
  S9: [
    near(
      '“B” is both a concept and a scheme (by the skos:inScheme link from “A”)',
      AB,
      '<a> :inScheme <b>',
      '<a> :inScheme <s>',
    ),
    near('“A” is both a concept and a scheme.', AB, '<a> a :ConceptScheme', '<a> a owl:Thing'),
  ],
  S13: [
    near(
      '“A” as its preferred and alternative label in English',
      AB,
      '<a> :altLabel "A"@en',
      '<a> :altLabel "A"@en-gb, "a"@en',
    ),
    near(
      '“x” as its alternative and hidden label',
      `${AB} <l> xl:literalForm "x"@en . <a> :altLabel "x"@en ;`,
      'xl:hiddenLabel <l>',
      'xl:altLabel <l>',
    ),
  ],
  S14: [
    near(
      '2 preferred labels in English: “A” and “x”',
      AB,
      '<a> :prefLabel "x"@EN',
      '<a> :prefLabel "x"@en-GB',
    ),
    near(
      '2 preferred labels in English: “x” and “y”',
      '<a> xl:prefLabel <l>, <m> . <l> xl:literalForm "x"@en . <m> xl:literalForm',
      '"y"@en',
      '"y"@fr',
    ),
  ],
  S27: [
    near(
      '“A” is both related to “B” and below it',
      `${ABC} <a> :broader <b> ;`,
      ':related <b>',
      ':related <c>',
    ),
    near(
      '“A” is both related to “C” and below it',
      `${ABC} <a> :broaderTransitive <b> . <c> :relatedMatch <a> ;`,
      ':narrowMatch <b>',
      ':broadMatch <b>',
    ),
  ],
  S37: [
    near(
      'a collection and a concept (by the skos:broader link',
      `${AB} <g> a :Collection .`,
      '<g> :broader <a> . <b> :broader <g>',
      '<g> :member <b>',
    ),
    near(
      'both a collection and a scheme',
      '<g> a :OrderedCollection .',
      '<a> :inScheme <g>',
      '<g> :inScheme <s>',
    ),
  ],
  S46: [
    near(
      '“A” is both an exact match of “B” and',
      `${AB} <a> :broadMatch <b> ;`,
      ':exactMatch <b>',
      ':closeMatch <b>',
    ),
    near(
      '“A” is both an exact match of “C” and',
      `${ABC} <a> :exactMatch <b> ; :relatedMatch <c> .`,
      '<c> :exactMatch <b>',
      '<c> :closeMatch <b>',
    ),
  ],
  S48: [
    near(
      'both a SKOS-XL label and a concept',
      '<l> a xl:Label ; xl:literalForm "x"@en .',
      '<a> :related <l>',
      '<a> xl:altLabel <l>',
    ),
  ],
  S52: [
    near(
      'A SKOS-XL label of “A” has no text',
      `${AB} <a> xl:altLabel <l> .`,
      '<l> a xl:Label',
      '<l> xl:literalForm "x"@en',
    ),
    near(
      'has 2 texts: “x” and “y”',
      '<a> xl:prefLabel <l> . <l> xl:literalForm "x",',
      '"y"',
      '"x"^^xsd:string',
    ),
  ],
  S58: [
    near(
      'SKOS-XL label “x” as its preferred and hidden label',
      '<l> xl:literalForm "x"@en . <a> xl:prefLabel <l> .',
      '<a> xl:hiddenLabel <l>',
      '<b> xl:hiddenLabel <l>',
    ),
  ],

  cycle: [
    near(
      '“A” is both above and below “B”',
      `${AB} <a> :broader <b> .`,
      '<b> :broader <a>',
      '<b> :narrower <a>',
    ),
    near(
      'is its own ancestor, in a cycle with',
      `${ABC} <a> :broader <b> . <b> :broader <c> .`,
      '<a> :narrower <c>',
      '<a> :broader <c>',
    ),
  ],
  'self-link': [
    near('“A” is linked to itself by skos:related', AB, '<a> :related <a>', '<a> :related <b>'),
    near(
      'linked to itself by skos:member',
      `${AB} <g> a :OrderedCollection ; :memberList`,
      '(<a> <g>)',
      '(<a> <b>)',
    ),
  ],
  'redundant-parent': [
    near(
      '“A” is directly below “C”, and also below it through “B”',
      `${ABC} <a> :broader <b>, <c> .`,
      '<c> :narrower <b>',
      '<c> :related <b>',
    ),
  ],
  'related-siblings': [
    near(
      '“A” and “B” are related, and both are directly below “C”',
      `${ABC} <a> :broader <c> ; :related <b> . <b> :related <a> ;`,
      ':broader <c>',
      ':broader <d>',
    ),
  ],
  orphan: [
    near(
      '“C” has no broader, narrower or related concept',
      `${ABC} <a> :broader <b> .`,
      '<c> :exactMatch <x>',
      '<a> :related <c>',
    ),
    near('“C” has no broader', ABC, '<a> :related <b>', '<a> :note "A flat list"'),
  ],
  'cut-off-cluster': [
    near(
      '“D” and “E” are linked only to one another',
      `${named('a', 'b', 'c', 'd', 'e')} <a> :narrower <b>, <c> . <d> :narrower`,
      '<e>',
      '<e> ; :related <b>',
    ),
  ],
  'no-top-concept': [
    near(
      'The scheme “S” has no top concept',
      `${AB} ${S} <a> :broader <b> .`,
      '<b> :inScheme <s>',
      '<s> :hasTopConcept <b>',
    ),
  ],
  'top-with-parent': [
    near(
      '“A” is a top concept of “S”, but is below “B”',
      `${AB} ${S} <a> :broader <b> ; :topConceptOf <s> .`,
      '<b> :inScheme <s>',
      '<b> :inScheme <t>',
    ),
  ],
  'missing-label': [
    near(
      'has no preferred label',
      '<a> a :Concept ; :altLabel "x"@en ;',
      'rdfs:label "y"@en',
      'xl:prefLabel [ xl:literalForm "y"@en ]',
    ),
    near(
      '“http://example.org/s” has no preferred label',
      '<s> a :ConceptScheme ;',
      'dct:creator "x"',
      'dct:title "x"',
    ),
  ],
  'empty-label': [
    near('“A” has an empty alternative label in French', AB, '<a> :altLabel " "@fr', '<a> :altLabel "-"@fr'),
  ],
  'untagged-label': [
    near(
      '“A” has a label with no language: “x”',
      AB,
      '<a> :prefLabel "x"',
      '<a> :altLabel "x"@en ; :notation "x"',
    ),
  ],
  'untidy-label': [
    near(
      'a stray space in its alternative label “x  y”',
      AB,
      '<a> :altLabel "x  y"@en',
      '<a> :altLabel "x y"@en',
    ),
    near(
      'a control character in its hidden label “x<U+0007>y”',
      AB,
      '<a> :hiddenLabel "x\\u0007y"@fa',
      '<a> :hiddenLabel "x\\u200Cy"@fa',
    ),
  ],
  'shared-label': [
    near(
      '“A” and “B” have the same label in English, “A”.',
      AB,
      '<b> :altLabel "a"@en',
      '<b> :altLabel "a"@fr ; :hiddenLabel "A"@en',
    ),
    near(
      '“x” (c) and “x” (K2) have the same label in English, “x”. They share 1 more label.',
      `${AB} <c> :prefLabel "x"@en, "y"@fr ; :inScheme <s> . <d> :prefLabel "x"@en, "y"@fr ; :notation "K2" ;`,
      ':inScheme <s>',
      ':inScheme <t>',
    ),
    near(
      'in English, “x”',
      `${AB} <c> :prefLabel "x"@en ; :broader <a> . <d> :prefLabel "x"@en ;`,
      ':broader <b>',
      'owl:deprecated true',
    ),
  ],
  'missing-language': [
    near(
      '“B” has no preferred label in French',
      `${AB} <a> :prefLabel "x"@fr .`,
      '<b> :altLabel "y"@fr',
      '<b> :prefLabel "y"@fr-CA',
    ),
  ],
  'no-note': [
    near(
      '“B” has no note or definition',
      `${AB} <a> :definition "x" .`,
      '<b> :scopeNote " "',
      '<b> :scopeNote [ rdf:value "y" ]',
    ),
  ],
  'repeated-notation': [
    near(
      '“A” and “B” have the same notation, “K2”',
      `${AB} <a> :notation "K2" .`,
      '<b> :notation "K2"^^xsd:string',
      '<b> :notation "K2"^^<code>',
    ),
  ],
  'link-to-missing': [
    near(
      'by skos:broader to “http://elsewhere.example/x”, which',
      AB,
      '<a> :broader <http://elsewhere.example/x>',
      '<a> :broadMatch <http://elsewhere.example/x>',
    ),
    near(
      'by skos:member to “http://example.org/x”',
      `${AB} <g> :member <a>, <x> .`,
      '<y> a owl:Thing',
      '<x> a owl:Thing',
    ),
  ],
  'link-to-deprecated': [
    near(
      '“A” is linked by skos:related to “B”, which is deprecated',
      ABC + RETIRED,
      '<b> :related <a>',
      '<c> :related <a>',
    ),
  ],
  'mapping-in-scheme': [
    near(
      '“A” is mapped to “B”, though both are in the scheme “S”',
      `${AB} ${S} <a> :inScheme <s> ; :broadMatch <b> .`,
      '<b> :inScheme <s>',
      '<b> :inScheme <t>',
    ),
    near(
      '“A” is mapped to “B”',
      `${AB} <a> :inScheme <s> . <b> :inScheme <s> .`,
      '<a> :exactMatch <b>',
      '<a> :exactMatch <x>',
    ),
  ],
  'mapping-as-text': [
    near(
      'the text “https://elsewhere.example/x” as its skos:exactMatch',
      AB,
      '<a> :exactMatch "https://elsewhere.example/x"',
      '<a> :exactMatch <https://elsewhere.example/x>',
    ),
  ],
  'invented-term': [
    near(
      'SKOS has no term skos:scopenote. It is used by “A”',
      AB,
      '<a> :scopenote "x"',
      '<a> :scopeNote "x" ; <scopenote> "x"',
    ),
    near('SKOS has no term skos:Colection', AB, '<g> a :Colection', '<g> a :Collection'),
  ],
  'invalid-iri': [
    near(
      '“http://example.org/x y” holds a character that no URI may. It is used by “A”',
      AB,
      '<a> :exactMatch <x_y>',
      '<a> :exactMatch <x%20y>',
    ),
  ],
};
