import type { MemoryGraph } from '../../../core/vocabulary/memory-graph';
import { RDF, SKOS } from '../../../core/vocabulary/namespaces';
import { literal, localName, type Term } from '../../../core/vocabulary/terms';
import { Thesaurus } from '../../../core/vocabulary/thesaurus';
import { tidy } from '../../../core/vocabulary/tidy';
import type { Reading } from '../format';
import { type Contents, type Entry } from './entries';
import { mint, under, uriIn } from './uris';

/** Puts each concept in its collections and in a labelled scheme, and marks the top concepts. */
export function addGroups(
  graph: MemoryGraph,
  uris: Map<Entry, Term>,
  contents: Contents,
  { base, title, keepAlive }: Reading,
  language: string,
): void {
  const thesaurus = new Thesaurus(graph);
  const names = new Map<Term, string | undefined>();
  function group(written: string, type: Term): Term {
    const stated = uriIn(written, {});
    const uri = stated ?? mint(base, type === SKOS.Collection ? 'collection' : 'scheme', tidy(written));
    if (names.has(uri)) return uri;
    names.set(uri, stated ? undefined : tidy(written));
    if (thesaurus.declaredKinds(uri).length === 0) graph.add(uri, RDF.type, type);
    return uri;
  }
  for (const [entry, uri] of uris) {
    keepAlive();
    for (const collection of entry.collections)
      graph.add(group(collection, SKOS.Collection), SKOS.member, uri);
    if (thesaurus.kindOf(uri) === 'scheme') continue;
    for (const scheme of [
      ...entry.schemes,
      ...graph.objects(uri, SKOS.topConceptOf).map((top) => `<${top}>`),
    ])
      graph.add(uri, SKOS.inScheme, group(scheme, SKOS.ConceptScheme));
  }

  const stated = graph.subjects(RDF.type, SKOS.ConceptScheme);
  const main = stated.length === 1 ? stated[0] : under(base, 'scheme');
  const concepts = new Set([...uris.values()].filter((uri) => thesaurus.isConcept(uri)));
  for (const concept of concepts)
    if (graph.objects(concept, SKOS.inScheme).length === 0)
      graph.add(concept, SKOS.inScheme, group(`<${main}>`, SKOS.ConceptScheme));
  for (const concept of concepts) {
    keepAlive();
    const parents = thesaurus.broader(concept).filter((parent) => concepts.has(parent));
    for (const scheme of graph.objects(concept, SKOS.inScheme)) {
      const isTop = contents.statesTopConcepts
        ? graph.has(concept, SKOS.topConceptOf, scheme)
        : thesaurus.status(concept) !== 'deprecated' &&
          !parents.some((parent) => graph.has(parent, SKOS.inScheme, scheme));
      if (!isTop) continue;
      graph.add(concept, SKOS.topConceptOf, scheme);
      graph.add(scheme, SKOS.hasTopConcept, concept);
    }
  }
  for (const [uri, name] of names) {
    if (thesaurus.names(uri).length > 0) continue;
    graph.add(
      uri,
      SKOS.prefLabel,
      literal(name ?? (uri === main ? (contents.title ?? title) : localName(uri)), language),
    );
  }
}
