import type { DocumentRecord } from '../record';

export type Reason = 'doi' | 'text' | 'title';

/** A record with only the opening of its text, so that most texts are never read. */
export interface Sketch extends Pick<DocumentRecord, 'id' | 'title' | 'date' | 'fields'> {
  number: number;
  opening: string;
}

export interface Group {
  numbers: number[];
  reasons: Reason[];
}

export const OPENING_CHARACTERS = 240;
/** A shorter text, such as “This paper has been withdrawn”, may be shared by unrelated records. */
const TELLING_TEXT = 100;
/** So may a shorter title, such as “Editorial” or “Book reviews”. */
const TELLING_TITLE = 25;

const DOI_FIELD = /doi|^(di|do|url|link|(dc.)?identifiers?)$/i;
const DOI = /^(?:(?:https?:\/\/)?(?:dx\.|www\.)?doi\.org\/|(?:info:)?doi[:/ ] ?)?(10\.\d{4,9}\/\S+?)\.?$/i;

/** Without case, punctuation or spacing. */
const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '');

/** Empty where there is none. */
export function doiOf({ id, fields }: Pick<Sketch, 'id' | 'fields'>): string {
  // A field that lists the DOIs of cited works says nothing of this one.
  const own = Object.keys(fields).filter((name) => DOI_FIELD.test(name) && !/cite|ref|book/i.test(name));
  for (const value of [...own.flatMap((name) => fields[name]), id]) {
    const match = DOI.exec(value);
    if (match) return match[1].toLowerCase();
  }
  return '';
}

interface Keys {
  number: number;
  doi: string;
  title: string;
  year: string;
  opening: string;
}

/** Those that share a key with another. An empty key is shared with none. */
function sharing(records: Keys[], keyOf: (record: Keys) => string): Keys[][] {
  const groups = Map.groupBy(records, keyOf);
  groups.delete('');
  return [...groups.values()].filter(({ length }) => length > 1);
}

/** A record that lacks the key goes with the rest, unless they disagree about it. */
function agreeing(records: Keys[], keyOf: (record: Keys) => string): Keys[][] {
  return new Set(records.map(keyOf).filter(Boolean)).size > 1 ? sharing(records, keyOf) : [records];
}

/**
 * Groups of records with one DOI, one text, or one title and year, in the order of their first records.
 * `digest` stands in for a long string, so that no two texts are held at once.
 */
export function findDuplicates(
  sketches: Iterable<Sketch>,
  textOf: (number: number) => string,
  digest: (text: string) => string,
): Group[] {
  const records = Array.from(sketches, (sketch): Keys => {
    const { number, title, date, opening } = sketch;
    let letters = lettersOf(opening);
    if (letters.length <= TELLING_TEXT && opening.length >= OPENING_CHARACTERS)
      letters = lettersOf(textOf(number));
    const year = date?.slice(0, 4) ?? '';
    return {
      number,
      doi: doiOf(sketch),
      title: lettersOf(title),
      year,
      opening: letters.slice(0, TELLING_TEXT),
    };
  });
  const isTelling = ({ opening }: Keys): boolean => opening.length === TELLING_TEXT;
  const byDoi = (some: Keys[]): Keys[][] => agreeing(some, ({ doi }) => doi);

  const longTexts = sharing(records.filter(isTelling), ({ opening }) => opening).flatMap((some) =>
    sharing(some, ({ number }) => digest(lettersOf(textOf(number)))),
  );
  const shortTexts = sharing(
    records.filter((record) => !isTelling(record)),
    ({ opening, title, year }) => opening && `${opening} ${title} ${year}`,
  ).flatMap(byDoi);
  const titles = sharing(records, ({ title, year }) => title && year && `${title} ${year}`)
    .flatMap(byDoi)
    .flatMap((some) =>
      some[0].title.length < TELLING_TITLE ? agreeing(some, ({ opening }) => opening) : [some],
    );
  return connect([
    ['doi', sharing(records, ({ doi }) => doi)],
    ['text', [...longTexts, ...shortTexts]],
    ['title', titles],
  ]);
}

/** Joins matches that have a record in common. */
function connect(matches: [Reason, Keys[][]][]): Group[] {
  const groups = new Map<number, { numbers: number[]; reasons: Set<Reason> }>();
  for (const [reason, found] of matches) {
    for (const match of found) {
      const parts = new Set(
        match.map(({ number }) => groups.get(number) ?? { numbers: [number], reasons: new Set<Reason>() }),
      );
      const [largest, ...rest] = [...parts].sort((a, b) => b.numbers.length - a.numbers.length);
      groups.set(largest.numbers[0], largest);
      largest.reasons.add(reason);
      for (const { numbers, reasons } of rest) {
        largest.reasons = largest.reasons.union(reasons);
        for (const number of numbers) {
          largest.numbers.push(number);
          groups.set(number, largest);
        }
      }
    }
  }
  return Array.from(new Set(groups.values()), ({ numbers, reasons }) => ({
    numbers: numbers.sort((a, b) => a - b),
    reasons: [...reasons].sort(),
  })).sort((a, b) => a.numbers[0] - b.numbers[0]);
}
