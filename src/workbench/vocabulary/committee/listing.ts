import { distinctNames } from '../../../core/vocabulary/distinct-names';
import { orderFor } from '../../../core/vocabulary/ordering';
import { servesUnder, type Term } from '../../../core/vocabulary/terms';
import { bestFor, type Text, type Thesaurus } from '../../../core/vocabulary/thesaurus';
import { tidy } from '../../../core/vocabulary/tidy';
import { LONGEST_CELL } from '../../../formats/tables/sheets';
import { isLink, isNote, type Column } from './columns';
import type { Round } from './round';

/** One of the things in a cell. */
export interface Value extends Text {
  /** What it is compared by: a link's concept, or text without stray spaces. */
  key: string;
  /** A note's object in the graph. */
  term?: Term;
}

export const TOO_LONG = '(Too long to show here)';

export const worded = <Item extends Text>(item: Item): Item & Value => ({ ...item, key: tidy(item.text) });

/** A vocabulary as a round's sheet shows it. Deprecated concepts, and links to them, are not shown. */
export class Listing {
  readonly thesaurus: Thesaurus;
  /** No two are alike. */
  readonly names: Map<Term, string>;
  readonly #round: Round;

  constructor(thesaurus: Thesaurus, round: Round) {
    this.thesaurus = thesaurus;
    this.#round = round;
    const current = thesaurus.concepts().filter((concept) => thesaurus.status(concept) !== 'deprecated');
    this.names = distinctNames(thesaurus, current, round.languages[0]);
  }

  hasRow(concept: Term): boolean {
    return !this.#round.onlyCandidates || this.thesaurus.status(concept) === 'candidate';
  }

  values(concept: Term, { field, language }: Column): Value[] {
    const { thesaurus } = this;
    const order = orderFor(language);
    const sorted = (values: Value[]): Value[] => values.sort((a, b) => order(a.text, b.text));
    const own = (texts: Text[]): Value[] =>
      texts.map(worded).filter((text) => text.key && this.#columnLanguage(text.language) === language);

    if (field === 'term')
      return [bestFor(own(thesaurus.labels(concept, 'prefLabel')), language) ?? []].flat();
    if (field === 'synonyms') return sorted(own(thesaurus.labels(concept, 'altLabel')));
    if (field === 'status') return [worded({ text: thesaurus.status(concept), language: '' })];
    if (isNote(field)) return own(thesaurus.notes(concept).filter(({ type }) => type === field));
    if (!isLink(field)) return [];
    return sorted(
      thesaurus[field](concept).flatMap((key) => {
        const text = this.names.get(key);
        return text === undefined ? [] : { key, text, language: '' };
      }),
    );
  }

  cell(concept: Term, column: Column): string {
    const values = this.values(concept, column);
    const cell = isNote(column.field)
      ? values.map(({ text }) => text.trim()).join('\n\n')
      : values.map(({ text }) => tidy(text)).join('; ');
    return cell.length > LONGEST_CELL ? TOO_LONG : cell;
  }

  #columnLanguage(tag: string): string | undefined {
    const { languages } = this.#round;
    return languages.includes(tag) ? tag : languages.find((language) => !tag || servesUnder(tag, language));
  }
}
