import { roleNamed, type Role } from './column-names';

export interface TagLine {
  tag: string;
  /** Absent for a tag that is not known. */
  role?: Role;
  /** As in `SN[FR]`. */
  language?: string;
  value: string;
  /** The 2 of `NT2`. */
  level?: number;
  /** A colon, a tab or several spaces follow the tag, so it is hardly the first word of a term. */
  isSetOff: boolean;
}

/** ISO 2788's instance relation as Biblio::Thesaurus writes it, and the tags that open a record. */
const MORE_TAGS = new Map<string, Role>([
  ['INST', 'narrower'],
  ['IOF', 'broader'],
  ['LT', 'prefLabel'],
  ['NON-DESCRIPTOR', 'prefLabel'],
  ['US', 'use'],
  ['SA', 'related'],
  ['NE', 'scopeNote'],
  ['SC', 'notation'],
  ['CC', 'notation'],
]);
/** These stop before the value: with the `u` flag, a match of millions of characters overflows the stack. */
const BY_PHRASE = /^(\p{L}(?:[ ’'-]?\p{L}){1,24})(?:\[([\w-]+)\])?\s?[:=](?!\/\/)/u;
const BY_WORD = /^(\p{L}{2,12})([+\d]?)(?:\[([\w-]+)\])?\.?(\s{1,2}|$)/u;
/** Without a colon, other words must be in capitals: a note may run on with "used for". */
const IN_WORDS =
  /^([Ss]ee [Aa]lso|see|SEE ALSO|USED? FOR|SCOPE NOTE|(?:BROADER|NARROWER|RELATED) TERMS?)\s+(.+)$/s;
const REFERENCE = /^(.*?[^\s,]),? +(USE|[Ss]ee also|SEE ALSO|[Ss]ee|SEE) +(\S.*)$/s;
const LONGEST_REFERENCE = 500;

/** A trimmed line as a tag and its value, if it has that shape. Whether it is one depends on where it stands. */
export function readTagLine(text: string): TagLine | undefined {
  const roleOf = (tag: string): Role | undefined => MORE_TAGS.get(tag.toUpperCase()) ?? roleNamed(tag)?.role;
  const after = (opening = ''): string => text.slice(opening.length).trimStart();
  const [withPhrase, phrase, phraseLanguage] = BY_PHRASE.exec(text) ?? [];
  if (phrase && (roleOf(phrase) || /^\p{Lu}+$/u.test(phrase)))
    return {
      tag: phrase,
      role: roleOf(phrase),
      language: phraseLanguage,
      value: after(withPhrase),
      isSetOff: true,
    };
  const [, words, rest] = IN_WORDS.exec(text) ?? [];
  if (words) return { tag: words, role: roleOf(words), value: rest, isSetOff: false };
  const [withWord, tag, digit, language, gap] = BY_WORD.exec(text) ?? [];
  const value = after(withWord);
  if (!tag || !(value || /^[BNR]T$|^UF$/.test(tag))) return undefined;
  const isSetOff = gap !== ' ' || language !== undefined;
  const isUsual = /^(?:[bnr]t[gpi]?|uf|sn)$/i.test(tag) || (isSetOff && /^use$/i.test(tag));
  return isUsual || tag === tag.toUpperCase()
    ? { tag, role: roleOf(tag), language, value, level: Number(digit) || undefined, isSetOff }
    : undefined;
}

/** "Mires USE Bogs" on one line. "LAND USE MAPS" is a term, and "Holy See" must be followed by one. */
export function readReference(
  text: string,
  isTerm: (text: string) => boolean,
): { heading: string; field: TagLine } | undefined {
  if (text.length > LONGEST_REFERENCE || text === text.toUpperCase()) return undefined;
  const [, heading, tag, value] = REFERENCE.exec(text) ?? [];
  if (!heading || !(tag === 'USE' || isTerm(value))) return undefined;
  return { heading, field: { tag, role: roleNamed(tag)?.role, value, isSetOff: false } };
}
