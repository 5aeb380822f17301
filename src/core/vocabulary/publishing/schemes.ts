import type { Progress } from '../../progress';
import type { Editor } from '../editor';
import { RDF, SKOS } from '../namespaces';
import { literal, localName, type Term } from '../terms';
import type { Text } from '../thesaurus';
import { countOf, tracked, type Warn } from './steps';

/** States a scheme for every concept: its own, its parents', or the largest. Gives the schemes, largest first. */
export function placeInSchemes(
  editor: Editor,
  concepts: Term[],
  known: Term[],
  warn: Warn,
  progress: Progress,
): Term[] {
  const { graph } = editor;
  const sizes = new Map((known.length > 0 ? known : [newScheme(editor)]).map((scheme) => [scheme, 0]));
  const placed = new Set<Term>();
  const loose = new Set<Term>();
  for (const concept of tracked(concepts, progress)) {
    const schemes = editor.schemesOf(concept);
    (schemes.length > 0 ? placed : loose).add(concept);
    for (const scheme of schemes) {
      graph.add(concept, SKOS.inScheme, scheme);
      const size = sizes.get(scheme);
      if (size !== undefined) sizes.set(scheme, size + 1);
    }
  }
  const schemes = [...sizes].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).map(([scheme]) => scheme);
  for (const scheme of schemes) graph.add(scheme, RDF.type, SKOS.ConceptScheme);

  // A concept is placed again whenever a parent gains a scheme, so the order of the file does not matter.
  const inherited = new Set<Term>();
  const waiting = loose.size > 0 && schemes.length > 1 ? [...placed] : [];
  for (const parent of waiting) {
    for (const child of editor.narrower(parent).filter((uri) => loose.has(uri))) {
      const gained = editor.schemesOf(parent).filter((scheme) => !graph.has(child, SKOS.inScheme, scheme));
      for (const scheme of gained) graph.add(child, SKOS.inScheme, scheme);
      if (gained.length > 0) waiting.push(child);
      inherited.add(child);
    }
  }
  const rest = loose.difference(inherited);
  for (const concept of rest) graph.add(concept, SKOS.inScheme, schemes[0]);
  if (rest.size > 0 && schemes.length > 1)
    warn(
      `${countOf(rest.size, 'concept', 'concepts')} in no scheme went into the largest, “${editor.name(schemes[0], 'en')}”.`,
    );
  return schemes;
}

/** The same URI every time: the namespace itself, unless that already names something. */
function newScheme({ graph, minting: { namespace } }: Editor): Term {
  let uri = namespace;
  for (let n = 1; graph.describes(uri); n++) uri = `${namespace}scheme${n > 1 ? n : ''}`;
  return uri;
}

/** The first scheme takes the vocabulary's name if it has none, and any other the end of its URI. */
export function nameSchemes(editor: Editor, schemes: Term[], title: Text, warn: Warn): void {
  const unnamed = schemes.filter((scheme) => editor.labels(scheme, 'prefLabel').length === 0);
  for (const scheme of unnamed) {
    const name = { ...title, text: scheme === schemes[0] ? title.text : localName(scheme) };
    for (const role of ['altLabel', 'hiddenLabel'] as const) editor.removeLabel(scheme, { ...name, role });
    editor.graph.add(scheme, SKOS.prefLabel, literal(name.text, name.language));
  }
  if (unnamed[0] === schemes[0]) warn(`The main scheme had no title, so it is called “${title.text}”.`);
  const others = unnamed.filter((scheme) => scheme !== schemes[0]).length;
  if (others > 0)
    warn(`${countOf(others, 'scheme', 'schemes')} with no title took the end of the URI as one.`);
}

/** Skosmos's tree starts from the top concepts, so a root that is not one could not be reached. */
export function markTopConcepts(editor: Editor, concepts: Term[], progress: Progress): void {
  const { graph } = editor;
  const current = new Set(concepts.filter((concept) => editor.status(concept) !== 'deprecated'));
  const headed = new Set<Term>();
  /** Concepts whose parents are all in other schemes. They head a scheme that nothing else does. */
  const fallbacks: [concept: Term, scheme: Term][] = [];
  for (const concept of tracked([...current], progress)) {
    const parents = editor.broader(concept).filter((parent) => parent !== concept && current.has(parent));
    for (const scheme of graph
      .objects(concept, SKOS.inScheme)
      .filter((uri) => graph.has(uri, RDF.type, SKOS.ConceptScheme))) {
      if (parents.length === 0) graph.add(concept, SKOS.topConceptOf, scheme);
      if (graph.has(concept, SKOS.topConceptOf, scheme) || graph.has(scheme, SKOS.hasTopConcept, concept))
        headed.add(scheme);
      else if (!parents.some((parent) => graph.has(parent, SKOS.inScheme, scheme)))
        fallbacks.push([concept, scheme]);
    }
  }
  for (const [concept, scheme] of fallbacks)
    if (!headed.has(scheme)) graph.add(concept, SKOS.topConceptOf, scheme);
}
