import type { Graph } from '../graph';
import { OWL, SKOS } from '../namespaces';
import { isLiteral, languageOf, textOf, type Term, type Triple } from '../terms';
import type { Label, ResourceKind, Thesaurus } from '../thesaurus';
import { Ancestry } from './ancestry';
import { XL_ROLES } from './kind-errors';
import { MAPPED, SEMANTIC, type Link } from './links';

export interface Resource {
  uri: Term;
  kind: ResourceKind;
  labels: Label[];
  isDeprecated: boolean;
  /** Whether it is one of the vocabulary's own concepts, and not deprecated. */
  isCurrent: boolean;
  /** A concept's schemes. One that names none is in the only scheme there is, or else in `NO_SCHEME`. */
  schemes: Term[];
}

export const NO_SCHEME = '';

/** What bears on labels, schemes and status, besides `prefLabel` and `inScheme`. */
const FURTHER = [SKOS.altLabel, SKOS.hiddenLabel, ...XL_ROLES, SKOS.topConceptOf, OWL.deprecated];

/** What several checks need to know of every resource, read once. */
export class Survey {
  readonly thesaurus: Thesaurus;
  readonly graph: Graph;
  readonly resources = new Map<Term, Resource>();
  /** The current concepts, in all and by scheme. */
  readonly concepts: Resource[] = [];
  readonly schemes = new Map<Term, Resource[]>();
  readonly languages = new Set<string>();
  /** Large vocabularies are mostly lists of bare names. All but these resources can be read in fewer steps. */
  private readonly elaborate = new Set<Term>();
  private lastSchemes: Term[] = [];
  private readonly hierarchies = new Map<string, Ancestry>();
  private readonly triples = new Map<Term, Triple[]>();

  constructor(thesaurus: Thesaurus) {
    this.thesaurus = thesaurus;
    this.graph = thesaurus.graph;
    for (const predicate of FURTHER)
      for (const [subject] of this.graph.withPredicate(predicate)) this.elaborate.add(subject);
    for (const [, , top] of this.withPredicate(SKOS.hasTopConcept)) this.elaborate.add(top);
  }

  /** Gives its labels, which are checked even where it is of no known kind. */
  enter(uri: Term): Label[] {
    const { thesaurus } = this;
    const isPlain = !this.elaborate.has(uri);
    const labels = isPlain ? this.plainLabels(uri) : thesaurus.labels(uri);
    const kind = thesaurus.kindOf(uri);
    if (kind === null) return labels;
    const schemes = kind === 'concept' ? this.schemesOf(uri, isPlain) : [];
    const isDeprecated = !isPlain && thesaurus.status(uri) === 'deprecated';
    const isCurrent = kind === 'concept' && !isDeprecated && (schemes.length > 0 || !this.isQuoted(uri));
    const resource = { uri, kind, labels, isDeprecated, isCurrent, schemes };
    this.resources.set(uri, resource);
    if (isCurrent) this.concepts.push(resource);
    for (const { language } of labels) this.languages.add(language);
    return labels;
  }

  /** Several checks read the links, and each reading would go through the whole graph. */
  withPredicate(predicate: Term): Triple[] {
    let triples = this.triples.get(predicate);
    if (!triples) this.triples.set(predicate, (triples = this.graph.withPredicate(predicate)));
    return triples;
  }

  /** Links to itself are left out. In most vocabularies, every kind of hierarchy is the same one. */
  hierarchy(link: Link): Ancestry {
    const key = [...link.forward, ...link.backward]
      .filter((predicate) => this.graph.uses(predicate) > 0)
      .join();
    let ancestry = this.hierarchies.get(key);
    if (ancestry) return ancestry;
    const parents = new Map<Term, Term[]>();
    for (const [child, parent] of link.all(this))
      if (child !== parent && !parents.get(child)?.push(parent)) parents.set(child, [parent]);
    ancestry = new Ancestry(parents.keys(), (concept) => parents.get(concept) ?? []);
    this.hierarchies.set(key, ancestry);
    return ancestry;
  }

  /** Call this once every resource is entered. */
  groupBySchemes(): void {
    const known = new Set<Term>();
    for (const { uri, kind, schemes } of this.resources.values()) {
      if (kind === 'scheme') known.add(uri);
      for (const scheme of schemes) known.add(scheme);
    }
    // A scheme may be named by its concepts alone.
    for (const scheme of known) if (!this.resources.has(scheme)) this.enter(scheme);
    const fallback = known.size === 1 ? [...known] : [NO_SCHEME];
    for (const concept of this.concepts) {
      if (concept.schemes.length === 0) concept.schemes = fallback;
      for (const scheme of concept.schemes)
        if (!this.schemes.get(scheme)?.push(concept)) this.schemes.set(scheme, [concept]);
    }
  }

  isCurrent(uri: Term): boolean {
    return this.resources.get(uri)?.isCurrent ?? false;
  }

  isIn(concept: Term, scheme: Term): boolean {
    return this.isCurrent(concept) && Boolean(this.resources.get(concept)?.schemes.includes(scheme));
  }

  private plainLabels(uri: Term): Label[] {
    const forms = this.graph.objects(uri, SKOS.prefLabel);
    if (forms.length !== 1 || !isLiteral(forms[0])) return this.thesaurus.labels(uri, 'prefLabel');
    return [{ role: 'prefLabel', text: textOf(forms[0]), language: languageOf(forms[0]) }];
  }

  /** Neighbours tend to be in the same schemes, and then share one list. */
  private schemesOf(uri: Term, isPlain: boolean): Term[] {
    const stated = isPlain ? this.graph.objects(uri, SKOS.inScheme) : this.thesaurus.schemesOf(uri);
    const last = this.lastSchemes;
    if (stated.length !== last.length || stated.some((scheme, i) => scheme !== last[i]))
      this.lastSchemes = stated.filter((scheme) => !isLiteral(scheme));
    return this.lastSchemes;
  }

  /** Files often give the type and name of another vocabulary's concept beside a mapping to it. */
  private isQuoted(uri: Term): boolean {
    const { graph } = this;
    return (
      MAPPED.forward.some((predicate) => graph.isObjectOf(predicate, uri)) &&
      MAPPED.forward.every((predicate) => graph.objects(uri, predicate).length === 0) &&
      SEMANTIC.from(graph, uri).length === 0
    );
  }
}
