import { SKOS } from '../../../core/vocabulary/namespaces';
import { tidy } from '../../../core/vocabulary/tidy';
import type { TextLine } from '../../tables/sheets';
import { roleNamed, type Role } from './column-names';
import { tagOf } from './columns';
import { Entry, splitList, type Contents } from './entries';
import { readCell } from './read-cells';
import { readDirectives, readRecords, type Directives, type Field } from './tagged-records';

const LINKS: unknown[] = ['broader', 'narrower', 'related', 'use'];
const LISTS: unknown[] = [...LINKS, 'altLabel', 'hiddenLabel', 'isReplacedBy'];
const NOT_TAGS: unknown[] = ['prefLabel', 'depth', 'qualifier', undefined];
/** Each value is handed over by itself. */
const WHOLE = new Map([['separator', '\0']]);

/** Records of a term and its `BT`, `NT`, `RT`, `UF`, `USE` and `SN` lines. */
export function readTagged(
  lines: TextLine[],
  isLiteral: boolean,
  contents: Contents,
  keepAlive: () => void,
): void {
  const directives = readDirectives(isLiteral ? [] : lines, contents);
  const records = readRecords(lines, directives, isLiteral, contents, keepAlive);
  const headings = new Map(records.map(({ heading }) => [tidy(heading).toLowerCase(), heading]));
  const spelt = (text: string): string => headings.get(tidy(text).toLowerCase()) ?? text;
  const isHeading = (text: string): boolean => headings.has(tidy(text).toLowerCase());
  const listsHeadings = (text: string, separator: RegExp): boolean =>
    !isHeading(text) && splitList(text, separator).every(isHeading);
  const hasCommaLists =
    directives.isBiblio ||
    records.some(({ fields }) =>
      fields.some(
        ({ role, value }) => LINKS.includes(role) && value.includes(',') && listsHeadings(value, /,/g),
      ),
    );
  if (hasCommaLists && !directives.isBiblio)
    contents.warn('Commas were taken to separate the terms on a line');
  contents.linksMakeConcepts = true;

  function valuesOf({ value, more }: Field, role: Role): string[] {
    const texts = [value, ...more];
    if (!LISTS.includes(role)) return [texts.join(' ').trim()];
    return (directives.isBiblio ? [texts.join(' ')] : texts).flatMap((text) => {
      if (isHeading(text)) return text;
      if (role === 'use' && listsHeadings(text, / (?:\+|AND|OR) /g))
        return splitList(text, / (?:\+|AND|OR) /g);
      return splitList(text, hasCommaLists ? /[,;]/g : /;/g);
    });
  }

  function implied(place: string, name: string): Entry {
    const entry = Object.assign(new Entry(place, name), { isImplied: true });
    contents.entries.push(entry);
    return entry;
  }

  for (const { number, heading, fields } of records) {
    keepAlive();
    const entry = new Entry(`line ${number}`, heading);
    // The top term only holds the others together.
    const isTop = directives.isBiblio && heading === directives.top;
    /** The latest term at each level of `NT1`, `NT2` or `BT1`, `BT2`. */
    const chains = new Map<Role, string[]>();
    for (const field of fields) {
      const { role, language } = meaningOf(field, directives);
      if (!role) {
        const text = tidy([field.value, ...field.more].join(' '));
        const description = directives.descriptions.get(field.tag.toUpperCase()) || field.tag;
        entry.notes.push({ predicate: SKOS.note, text: `${description}: ${text}` });
        contents.warn('SKOS has nothing for these tags, so their lines were kept as notes', field.tag);
        continue;
      }
      const level = role === 'broader' || role === 'narrower' ? (field.level ?? 1) : 1;
      const chain = chains.get(role)?.slice(0, level - 1) ?? [];
      const above = chain.at(-1);
      const holder = above ? implied(entry.place, spelt(above)) : entry;
      if (above)
        contents.warn(
          'These tags were taken to go on from the term above them, a level further',
          field.tag + level,
        );
      for (const value of valuesOf(field, role)) {
        if (!value || (directives.isBiblio && value === directives.top)) continue;
        chains.set(role, [...chain, value]);
        if (!isTop)
          readCell(holder, { name: field.tag, role, language, by: 'label', options: WHOLE }, value, contents);
        else if (role === 'narrower') implied(entry.place, value);
      }
    }
    if (!isTop && entry.name) contents.entries.push(entry);
  }
}

const INVERSES: Partial<Record<Role, Role>> = {
  broader: 'narrower',
  narrower: 'broader',
  use: 'altLabel',
  altLabel: 'use',
};

/** A tag that is a language gives the term in that language. */
function meaningOf(
  { tag, role, language }: Field,
  { languages, inverses }: Directives,
): { role?: Role; language?: string } {
  const name = tag.toUpperCase();
  const translation =
    languages.has(name) || (NOT_TAGS.includes(role) && !inverses.has(name)) ? tagOf(tag) : undefined;
  if (translation) return { role: 'prefLabel', language: translation };
  const opposite = roleNamed(inverses.get(name) ?? '')?.role;
  return {
    role: NOT_TAGS.includes(role) ? opposite && INVERSES[opposite] : role,
    language: language && tagOf(language),
  };
}
