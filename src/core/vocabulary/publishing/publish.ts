import type { Progress } from '../../progress';
import { Editor } from '../editor';
import type { Graph } from '../graph';
import { RDF, SKOS } from '../namespaces';
import type { Term } from '../terms';
import { Thesaurus } from '../thesaurus';
import { leaveOut } from './candidates';
import { markModified, type Dates } from './dates';
import { writePlainLabels } from './labels';
import { markDeprecated, writeInverses, writeLinksAsUris } from './links';
import { markTopConcepts, nameSchemes, placeInSchemes } from './schemes';

export interface Publishing {
  /** For a scheme that has none. */
  title: string;
  /** For labels that have none. */
  language: string;
  /** What the URI of a scheme starts with, where one must be made. */
  namespace: string;
  withCandidates: boolean;
  dates: Dates;
}

export interface Publication {
  graph: Graph;
  concepts: Term[];
  /** Whole sentences, on what was guessed or left out. */
  warnings: string[];
}

const STEPS = 6;

/** The graph with everything stated that Skosmos, which infers nothing, reads. The graph given is not changed. */
export function publish(source: Graph, publishing: Publishing, progress: Progress): Publication {
  const { title, language, namespace, withCandidates, dates } = publishing;
  let minted = 0;
  const editor = new Editor(source, { namespace, token: () => String(++minted) });
  const { graph } = editor;
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  const step =
    (n: number): Progress =>
    (done) =>
      progress((n + done) / STEPS);

  const original = new Thesaurus(source);
  const all = original.concepts();
  const collections = original.collections();
  for (const concept of all) graph.add(concept, RDF.type, SKOS.Concept);
  for (const collection of collections) {
    graph.add(collection, RDF.type, SKOS.Collection);
    if (original.isOrdered(collection)) graph.add(collection, RDF.type, SKOS.OrderedCollection);
    for (const member of original.members(collection)) graph.add(collection, SKOS.member, member);
  }
  writeLinksAsUris(editor, warn);
  const schemes = placeInSchemes(editor, all, original.schemes(), warn, step(0));

  const candidates = new Set(withCandidates ? [] : all.filter((uri) => original.status(uri) === 'candidate'));
  const concepts = all.filter((uri) => !candidates.has(uri));
  leaveOut(editor, candidates, warn, step(1));

  writePlainLabels(editor, [...concepts, ...collections, ...schemes], language, warn, step(2));
  nameSchemes(editor, schemes, { text: title, language }, warn);
  markDeprecated(editor, concepts);
  markTopConcepts(editor, concepts, step(3));
  writeInverses(editor, step(4));
  markModified(editor, [...concepts, ...collections], schemes, dates, step(5));
  return { graph, concepts, warnings };
}
