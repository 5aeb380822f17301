import type { Progress } from '../../progress';
import type { Editor } from '../editor';
import { DCT, MAPPING_TYPES, OWL, SKOS, XSD } from '../namespaces';
import { isLiteral, textOf, typedLiteral, type Term } from '../terms';
import { countOf, tracked, type Warn } from './steps';

const URI = /^<?((?:[a-z][a-z0-9+.-]*:\/\/|urn:|info:)[^\s<>"{}|\\^`\p{Cc}]+)>?$/iu;

const INVERSES = [
  [SKOS.broader, SKOS.narrower],
  [SKOS.narrower, SKOS.broader],
  [SKOS.related, SKOS.related],
  [SKOS.hasTopConcept, SKOS.topConceptOf],
  [SKOS.topConceptOf, SKOS.hasTopConcept],
  [DCT.replaces, DCT.isReplacedBy],
];

export function writeLinksAsUris({ graph }: Editor, warn: Warn): void {
  let left = 0;
  for (const predicate of [...MAPPING_TYPES.map((type) => SKOS[type]), DCT.isReplacedBy]) {
    for (const [subject, , object] of graph.withPredicate(predicate)) {
      if (!isLiteral(object)) continue;
      const uri = URI.exec(textOf(object).trim())?.[1];
      if (uri) {
        graph.remove(subject, predicate, object);
        graph.add(subject, predicate, uri);
      } else if (predicate !== DCT.isReplacedBy) left++;
    }
  }
  if (left > 0)
    warn(
      `${countOf(left, 'mapping holds', 'mappings hold')} text that is no URI, so Skosmos will show no link.`,
    );
}

export function writeInverses({ graph }: Editor, progress: Progress): void {
  INVERSES.forEach(([predicate, inverse], i) => {
    const triples = tracked(graph.withPredicate(predicate), (done) => progress((i + done) / INVERSES.length));
    for (const [subject, , object] of triples) if (!isLiteral(object)) graph.add(object, inverse, subject);
  });
}

/** Skosmos looks for the boolean `true`, and misses the text "true". */
export function markDeprecated(editor: Editor, concepts: Term[]): void {
  for (const concept of concepts) {
    if (editor.status(concept) !== 'deprecated') continue;
    editor.clear(concept, OWL.deprecated);
    editor.graph.add(concept, OWL.deprecated, typedLiteral('true', XSD.boolean));
  }
}
