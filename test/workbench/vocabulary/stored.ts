import { MemoryGraph } from '../../../src/core/vocabulary/memory-graph';
import { applyPage } from '../../../src/core/vocabulary/pages';
import { Project } from '../../../src/project/project';

export const TURTLE_PREFIXES = `@prefix : <x:> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> . @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix dct: <http://purl.org/dc/terms/> .
`;

/** The graph as the project file has it, read afresh. */
export function storedGraph(path: string, vocabulary: number) {
  const project = Project.snapshot(path);
  const graph = new MemoryGraph();
  const last = project.graphs.revision(vocabulary);
  for (const page of project.graphs.pages(vocabulary, { first: 1, last })) applyPage(graph, page);
  project.close();
  return graph;
}

export const storedTriples = (path: string, vocabulary: number) =>
  Array.from(storedGraph(path, vocabulary).triples(), (triple) => triple.join(' ')).sort();
