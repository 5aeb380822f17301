import type { Catalogue } from '../browse/catalogue';
import { byText, SortedList, type Listed } from '../browse/sorted-list';
import { LABEL_ROLES } from '../namespaces';
import type { Term } from '../terms';
import type { Label, Thesaurus } from '../thesaurus';
import { houseStyle, type Capitalisation } from './capitalisation';
import { isUsableIn, withoutQualifier, wordingKey } from './wording';

export interface Holder {
  uri: Term;
  label: Label;
}

/** Finds the concepts that have a wording among their labels in one language. It holds until the next change. */
export class LabelIndex {
  readonly catalogue: Catalogue;
  readonly language: string;
  readonly style: Capitalisation;
  private readonly list: SortedList<Listed & Holder>;

  constructor(catalogue: Catalogue, language: string) {
    this.catalogue = catalogue;
    this.language = language;
    this.style = houseStyle(catalogue, language);
    const rowsOf = (uri: Term): (Listed & Holder)[] => {
      const entry = catalogue.entries.get(uri);
      if (entry?.kind !== 'concept') return [];
      return entry.labels
        .filter((label) => isUsableIn(label, language))
        .flatMap((label) =>
          [...new Set([label.text, withoutQualifier(label.text)])].map((text) => ({
            uri,
            label,
            text: wordingKey(text, language),
          })),
        );
    };
    this.list = catalogue.list(
      `wordings ${language}`,
      () => new SortedList(catalogue.entries.keys(), rowsOf, byText),
    );
  }

  /** Current concepts come first, and then preferred labels. */
  find(text: string): Holder[] {
    const { list, language, catalogue } = this;
    // Where every label is in capitals, OATS is no acronym.
    const texts = this.style === 'upper' ? [text, text.toUpperCase(), `${text.toUpperCase()}S`] : [text];
    const rank = ({ uri, label }: Holder): number =>
      LABEL_ROLES.indexOf(label.role) + (catalogue.entries.get(uri)?.status === 'deprecated' ? 3 : 0);
    return [...new Set(texts.map((one) => wordingKey(one, language)))]
      .flatMap((key) =>
        list.rows.slice(
          list.countBefore((row) => row.text < key),
          list.countBefore((row) => row.text <= key),
        ),
      )
      .sort((a, b) => rank(a) - rank(b));
  }

  findCurrent(text: string): Holder[] {
    return this.find(text).filter(({ uri }) => this.catalogue.entries.get(uri)?.status !== 'deprecated');
  }

  /** The tag for a new label: the regional one, where that is what the vocabulary uses. */
  get tag(): string {
    const { language } = this;
    const used = this.catalogue.languages.commonest().find((tag) => isUsableIn({ language: tag }, language));
    return used ?? (language === 'und' ? '' : language);
  }
}

export class LabelIndexes {
  readonly catalogue: Catalogue;
  private readonly made = new Map<string, LabelIndex>();

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
  }

  for(language: string): LabelIndex {
    const index = this.made.get(language) ?? new LabelIndex(this.catalogue, language);
    this.made.set(language, index);
    return index;
  }
}

/** What a concept has become through merges. Null where it was deleted. */
export function heirOf(thesaurus: Thesaurus, concept: Term): Term | null {
  if (!thesaurus.isConcept(concept)) return null;
  const line = new Set([concept]);
  for (const uri of line) {
    if (thesaurus.status(uri) !== 'deprecated') return uri;
    const successors = thesaurus.successors(uri).filter((other) => thesaurus.isConcept(other));
    if (successors.length === 1) line.add(successors[0]);
  }
  return concept;
}
