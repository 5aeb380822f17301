import type { Term } from '../terms';
import type { Label, ResourceKind, Thesaurus } from '../thesaurus';

export interface Resource {
  uri: Term;
  kind: ResourceKind | null;
  labels: Label[];
  isDeprecated: boolean;
  /** Concepts that are in no scheme are compared with one another, under `NO_SCHEME`. */
  schemes: Term[];
}

export const NO_SCHEME = '';

/** What several checks need to know of every resource, read once. */
export class Survey {
  readonly thesaurus: Thesaurus;
  readonly resources = new Map<Term, Resource>();
  /** The concepts that are not deprecated, by scheme. */
  readonly schemes = new Map<Term, Resource[]>();
  readonly concepts: Resource[] = [];

  constructor(thesaurus: Thesaurus) {
    this.thesaurus = thesaurus;
  }

  enter(uri: Term): Resource {
    const { thesaurus } = this;
    const kind = thesaurus.kindOf(uri);
    const schemes = kind === 'concept' ? thesaurus.schemesOf(uri) : [];
    if (schemes.length === 0) schemes.push(NO_SCHEME);
    const isDeprecated = thesaurus.status(uri) === 'deprecated';
    const resource = { uri, kind, labels: thesaurus.labels(uri), isDeprecated, schemes };
    this.resources.set(uri, resource);
    if (kind !== 'concept' || isDeprecated) return resource;
    this.concepts.push(resource);
    for (const scheme of schemes)
      if (!this.schemes.get(scheme)?.push(resource)) this.schemes.set(scheme, [resource]);
    return resource;
  }

  isCurrent(uri: Term): boolean {
    const resource = this.resources.get(uri);
    return resource?.kind === 'concept' && !resource.isDeprecated;
  }

  sharedScheme(one: Term, other: Term): Term | undefined {
    const schemes = this.resources.get(other)?.schemes ?? [];
    return this.resources.get(one)?.schemes.find((scheme) => schemes.includes(scheme));
  }
}
