import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { byText, SortedList, type Listed } from '../../core/vocabulary/browse/sorted-list';
import { LabelIndexes, type Holder } from '../../core/vocabulary/growth/label-index';
import { isAcronym, isUsableIn } from '../../core/vocabulary/growth/wording';
import type { Term } from '../../core/vocabulary/terms';

/** A MARC heading ends in a full stop. `trim` takes off a byte-order mark too. */
const tidy = (text: string): string => text.normalize('NFC').trim().replace(/\s+/g, ' ').replace(/ ?\.$/, '');

const MOST_PARTS = 10;
const SUBDIVISION = / ?(?:--|—) ?/;

const keyOf = (text: string): string => tidy(text).toLowerCase().split(SUBDIVISION).join('--');

export const isUri = (subject: string): boolean => /^\s*<?(?:https?:\/\/|urn:)/i.test(subject);

/** Finds the concept that a record's subject names: by URI, label or notation. It holds until the next change. */
export class SubjectResolver {
  private readonly catalogue: Catalogue;
  private readonly inflected: LabelIndexes;
  private readonly known = new Map<string, Term[]>();

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
    this.inflected = new LabelIndexes(catalogue);
  }

  /** The concept may be deprecated. Null where the subject names none, or several. */
  resolve(written: string, language: string): Term | null {
    const senses = this.senses(written, language);
    return senses.length === 1 ? senses[0] : null;
  }

  /** Every concept that the subject could equally well name. */
  senses(written: string, language: string): Term[] {
    if (this.isConcept(written)) return [written];
    const key = `${language} ${written}`;
    let senses = this.known.get(key);
    if (!senses) this.known.set(key, (senses = this.find(written.trim(), language)));
    return senses;
  }

  private isConcept(uri: string): boolean {
    return this.catalogue.entries.get(uri)?.kind === 'concept';
  }

  private find(written: string, language: string): Term[] {
    // Annif writes a label after the bracket.
    const uri = /^<([^<>]+)>/.exec(written)?.[1] ?? written;
    if (this.isConcept(uri)) return [uri];
    if (!isUri(uri)) return this.byHeading(tidy(written), language);
    const bare = uri.replace(/^https?:|\/$/gi, '');
    const spellings = ['http:', 'https:'].flatMap((scheme) => [scheme + bare, `${scheme + bare}/`]);
    return spellings.filter((spelling) => this.isConcept(spelling));
  }

  /** `Wetlands -- Drainage -- Ireland` loses subdivisions from its end until the vocabulary has it. */
  private byHeading(text: string, language: string): Term[] {
    let senses = this.byLabel(text, language);
    const parts = text.split(SUBDIVISION, MOST_PARTS);
    while (senses.length === 0 && parts.length > 1) {
      parts.pop();
      senses = this.byLabel(parts.join('--'), language);
    }
    return senses;
  }

  private byLabel(text: string, language: string): Term[] {
    if (text === '') return [];
    const exact = this.holdersOf(keyOf(text));
    const own = exact.filter(({ label }) => isUsableIn(label, language));
    if (own.length > 0) return this.likeliest(own, text);
    const foreign = this.likeliest(exact, text);
    const inflected = this.likeliest(this.inflected.for(language).find(text), text);
    const agreed = foreign.filter((uri) => inflected.includes(uri));
    // English “pain” is an inflection of one concept's label, and French for another.
    return agreed.length > 0 ? agreed : [...foreign, ...inflected];
  }

  private likeliest(holders: Holder[], text: string): Term[] {
    const preferences: ((holder: Holder) => boolean)[] = [
      ({ uri }) => this.catalogue.entries.get(uri)?.status !== 'deprecated',
      ({ label }) => isAcronym(label.text) === isAcronym(text),
      ({ label }) => label.role === 'prefLabel',
    ];
    const best = preferences.reduce((left, test) => (left.some(test) ? left.filter(test) : left), holders);
    return [...new Set(best.map(({ uri }) => uri))];
  }

  /** In any language. A notation counts as a hidden label. */
  private holdersOf(key: string): Holder[] {
    const { catalogue } = this;
    const rowsOf = (uri: Term): (Listed & Holder)[] => {
      const entry = catalogue.entries.get(uri);
      if (entry?.kind !== 'concept') return [];
      const notations = catalogue.thesaurus
        .notations(uri)
        .map((text) => ({ role: 'hiddenLabel' as const, text, language: '' }));
      return [...entry.labels, ...notations].map((label) => ({ uri, label, text: keyOf(label.text) }));
    };
    const list = catalogue.list('subjects', () => new SortedList(catalogue.entries.keys(), rowsOf, byText));
    return list.rows.slice(
      list.countBefore((row) => row.text < key),
      list.countBefore((row) => row.text <= key),
    );
  }
}
