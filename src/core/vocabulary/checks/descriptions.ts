import type { CheckId } from './finding';

export interface Description {
  /** Names the fault. */
  title: string;
  /** What should be so, as a sentence without its full stop. */
  rule: string;
  why: string;
}

const check = (title: string, rule: string, why: string): Description => ({ title, rule, why });

export const CHECKS: Record<CheckId, Description> = {
  S9: check(
    'Both a concept and a scheme',
    'Nothing can be both a concept and a scheme',
    'Other programs cannot tell whether to index with it or to list what it holds.',
  ),
  S13: check(
    'One label in two roles',
    'A label is preferred, alternative or hidden, and only one of these',
    'Otherwise a term refers readers to itself, or a hidden one is shown.',
  ),
  S14: check(
    'Two preferred labels',
    'There is only one preferred label in each language',
    'With two, each program picks its own, and indexers see different names for one concept.',
  ),
  S27: check(
    'Related to an ancestor',
    'Two concepts are either related or one above the other, never both',
    'This holds at any depth, and for broader and related matches too.',
  ),
  S37: check(
    'Collection used as something else',
    'A collection cannot also be a concept or a scheme',
    'It only groups its members, so it has no broader, narrower or related links, and no mappings.',
  ),
  S46: check(
    'Mappings that disagree',
    'An exact match cannot also be a broader, narrower or related match',
    'Exact matches carry over: if A matches B and B matches C, then A matches C.',
  ),
  S48: check(
    'SKOS-XL label used otherwise',
    'A SKOS-XL label cannot also be a concept, a scheme or a collection',
    'It stands for a piece of wording, and needs a URI of its own.',
  ),
  S52: check(
    'SKOS-XL label without one text',
    'A SKOS-XL label has exactly one text',
    'With none there is nothing to show. Each spelling or translation needs a label of its own.',
  ),
  S58: check(
    'SKOS-XL label in two roles',
    'A SKOS-XL label is preferred, alternative or hidden, and only one of these',
    'Otherwise a term refers readers to itself, or a hidden one is shown.',
  ),

  cycle: check(
    'Cycle in the hierarchy',
    'The hierarchy must not run in a circle',
    'Such a branch has no top, and a search that includes narrower concepts goes round it.',
  ),
  'self-link': check(
    'Link to itself',
    'A link must lead to another concept',
    'A link to itself says nothing, and usually stands where another concept was meant.',
  ),
  'redundant-parent': check(
    'Redundant broader concept',
    'A concept needs links only to the concepts directly above it',
    'A link that skips a level shows the concept twice in one branch.',
  ),
  'related-siblings': check(
    'Related siblings',
    'Concepts with the same parent are already shown together',
    'A related link between them earns its place only where their meanings overlap.',
  ),
  orphan: check(
    'Orphan',
    'A concept should have a broader, narrower or related concept',
    'No other concept leads to an orphan. Flat lists, in which few concepts have links, are left out.',
  ),
  'cut-off-cluster': check(
    'Cut-off cluster',
    'A group of concepts should be linked to the rest of its scheme',
    'One that stands apart has often lost a broader link.',
  ),
  'no-top-concept': check(
    'No top concept',
    'A scheme with a hierarchy should name its top concepts',
    'Browsers such as Skosmos start their tree from them.',
  ),
  'top-with-parent': check(
    'Top concept with a parent',
    'A top concept should have no broader concept in its scheme',
    'Otherwise it is shown both at the top and further down.',
  ),
  'missing-label': check(
    'No preferred label',
    'Every concept, scheme and collection needs a name',
    'Without one, people see only a URI.',
  ),
  'empty-label': check(
    'Empty label',
    'A label should hold some text',
    'An empty one makes a blank line in lists, and hides that a translation is missing.',
  ),
  'untagged-label': check(
    'Label with no language',
    'A label should say what language it is in',
    'Programs that show one language at a time may leave it out.',
  ),
  'untidy-label': check(
    'Stray spaces or control characters',
    'A label should have single spaces between its words, and no invisible characters',
    'Otherwise it sorts in the wrong place, and an exact search misses it.',
  ),
  'shared-label': check(
    'One label on several concepts',
    'Within a scheme, a label should lead to one concept',
    'Merge concepts that mean the same, and give the others a qualifier, as in “Cranes (birds)”.',
  ),
  'missing-language': check(
    'Missing translation',
    'A concept should have a preferred label in each language that is common in its scheme',
    'Otherwise readers of that language see a foreign name, or none.',
  ),
  'no-note': check(
    'No note',
    'A scope note or definition tells indexers when to use a concept',
    'Many good thesauri give one only where the label leaves doubt.',
  ),
  'repeated-notation': check(
    'Repeated notation',
    'Within a scheme, a notation should stand for one concept',
    'Catalogues that store only the notation cannot tell the concepts apart.',
  ),
  'link-to-missing': check(
    'Link to a missing concept',
    'A link should lead to something that the vocabulary holds',
    'In an extract of a larger vocabulary, such links are to be expected.',
  ),
  'link-to-deprecated': check(
    'Link to a deprecated concept',
    'A concept in use should not lead to one that is deprecated',
    'Indexers who follow the link reach a concept that they must not use.',
  ),
  'mapping-in-scheme': check(
    'Mapping within one scheme',
    'Mappings join concepts of different schemes',
    'Within a scheme, use a broader, narrower or related link, or merge the concepts.',
  ),
  'mapping-as-text': check(
    'Mapping written as text',
    'A mapping should be a URI',
    'Text may look like a link, but no program can follow it.',
  ),
  'invented-term': check(
    'Term that SKOS lacks',
    'Only the terms that SKOS defines belong in its namespace',
    'Other programs ignore the rest, which are usually misspelt or from an early draft of SKOS.',
  ),
  'invalid-iri': check(
    'Invalid URI',
    'A URI cannot hold spaces, control characters or any of < > " { } | \\ ^ `',
    'Strict programs refuse the whole file, so an export writes these characters as codes such as %20.',
  ),
};
