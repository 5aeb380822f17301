import { languageTag } from '../../text/language-tags';
import { WordReader } from '../../text/word-reader';
import { servesUnder } from '../terms';
import type { Label } from '../thesaurus';

const SHORT_CAPITALS = /^[\p{Lu}.&]{2,6}s?$/u;
/** Words are read without them, but C, C++ and C# differ. */
const SIGNS = /[+#]+(?=\s|$)/g;

export const isAcronym = (text: string): boolean => SHORT_CAPITALS.test(text);

/** `Banks (finance)` is written `banks` in a text. */
export const withoutQualifier = (text: string): string =>
  text.endsWith(')') ? text.replace(/(?<=\S) \([^()]*\)$/, '') : text;

/** `Education, Higher` is written `higher education`. `Flies, moths and beetles` is a list, and is left alone. */
export function uninverted(text: string): string {
  if (!text.includes(', ')) return text;
  const [, head, modifier] = /^([^,]+\p{L}), (\p{L}[^,]*)$/u.exec(text) ?? [];
  return head && modifier.split(' ').length <= 2 ? `${modifier} ${head}` : text;
}

export const lemmasOf = (text: string, language: string): string[] =>
  WordReader.for(language)
    .read(text)
    .words.map(({ lemma }) => lemma);

/** The same for texts that differ only in case, inflection, spacing or hyphens. CAP is not a cap. */
export function wordingKey(text: string, language: string): string {
  const key = lemmasOf(text, language).join('');
  if (key === '') return text.trim();
  return (isAcronym(text) ? key.toUpperCase() : key) + (text.match(SIGNS)?.join('') ?? '');
}

/** The language that a label's tag is read in. */
export const readingLanguage = (tag: string): string => languageTag(tag) ?? 'und';

/** An untagged label is usable in any language. */
export const isUsableIn = ({ language: tag }: Pick<Label, 'language'>, language: string): boolean =>
  tag === '' || language === 'und' || servesUnder(tag, language);
