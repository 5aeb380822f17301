import { heirsOf } from '../../core/indexing/subjects';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import type { Term } from '../../core/vocabulary/terms';

/** Assignments are stored as they were made and carried as they are read, so undoing an edit carries them back. */
export class Succession {
  private readonly catalogue: Catalogue;

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
  }

  /** What an assignment of the concept stands for today. It stays where it is if nothing can take it. */
  carry(concept: Term): Term[] {
    const heirs = heirsOf(this.catalogue, concept);
    return heirs.length === 1 ? heirs : [concept];
  }
}
