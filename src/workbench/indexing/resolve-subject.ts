import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { LabelIndexes } from '../../core/vocabulary/growth/label-index';
import type { Term } from '../../core/vocabulary/terms';

/** Finds the concept that a record's subject names, by URI or by label. */
export class SubjectResolver {
  private readonly catalogue: Catalogue;
  private readonly labels: LabelIndexes;

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
    this.labels = new LabelIndexes(catalogue);
  }

  /** The concept may be deprecated. Null where the subject names none. */
  resolve(written: string, language: string): Term | null {
    if (this.catalogue.entries.get(written)?.kind === 'concept') return written;
    if (/^https?:\/\//.test(written)) return null;
    return this.labels.for(language).find(written)[0]?.uri ?? null;
  }
}
