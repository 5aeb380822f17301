import { heirsOf } from '../../core/indexing/subjects';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { heirOf } from '../../core/vocabulary/growth/label-index';
import type { Term } from '../../core/vocabulary/terms';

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

/** Assignments are stored as they were made and carried as they are read, so undoing an edit carries them back. */
export class Succession {
  private readonly catalogue: Catalogue;

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
  }

  /**
   * What an assignment of the concept stands for today, given the document's share of it if it has one.
   * Where no one concept can take it, it stays on the last that it was merged into.
   */
  carry(concept: Term, share?: Share): Term[] {
    if (share) return [...new Set(share.to.flatMap((part) => this.carry(part)))];
    const heirs = heirsOf(this.catalogue, concept);
    return heirs.length === 1 ? heirs : [heirOf(this.catalogue.thesaurus, concept) ?? concept];
  }

  /** A share lapses with its concepts, as when a new edition leaves them out. */
  standing(shares: Share[]): Share[] {
    return shares
      .map((share) => ({ ...share, to: share.to.filter((uri) => this.catalogue.entries.has(uri)) }))
      .filter(({ to }) => to.length > 0);
  }
}
