import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { reachedFrom } from '../../core/vocabulary/reached-from';
import type { Term } from '../../core/vocabulary/terms';
import type { Thesaurus } from '../../core/vocabulary/thesaurus';

/** The kind of vocabulary record that holds a document's shares. Its key is the document's number. */
export const SHARES = 'shares';

/** Where a person sent one of a document's subjects when its concept was split. */
export interface Share {
  /** As the record writes it, or the URI that the decision is stored under. */
  from: string;
  to: Term[];
  /** ISO 8601. */
  at: string;
}

/** The one current concept that a concept leads to or, with none or several, the last that it was merged into. */
export function carriedTo(thesaurus: Thesaurus, concept: Term): Term {
  const isDeprecated = (uri: Term): boolean => thesaurus.status(uri) === 'deprecated';
  const successors = (uri: Term): Term[] =>
    isDeprecated(uri) ? thesaurus.successors(uri).filter((other) => thesaurus.isConcept(other)) : [];
  const heirs = [...reachedFrom([concept], successors)].filter((uri) => !isDeprecated(uri));
  if (heirs.length === 1) return heirs[0];
  const line = [...reachedFrom([concept], (uri) => (successors(uri).length === 1 ? successors(uri) : []))];
  return line[line.length - 1];
}

/** Assignments are stored as they were made and carried as they are read, so undoing an edit carries them back. */
export class Succession {
  private readonly catalogue: Catalogue;

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
  }

  /** What an assignment of the concept stands for today, given the document's share of it if it has one. */
  carry(concept: Term, share?: Share): Term[] {
    if (share) return [...new Set(share.to.flatMap((part) => this.carry(part)))];
    const { entries, thesaurus } = this.catalogue;
    return [entries.get(concept)?.status === 'deprecated' ? carriedTo(thesaurus, concept) : concept];
  }

  /** A share lapses with its concepts, as when a new edition leaves them out. */
  standing(shares: Share[]): Share[] {
    return shares
      .map((share) => ({ ...share, to: share.to.filter((uri) => this.catalogue.entries.has(uri)) }))
      .filter(({ to }) => to.length > 0);
  }
}
