import type { LabelRole } from '../namespaces';
import type { ResourceKind } from '../thesaurus';

export const ROLE_NAMES: Record<LabelRole, string> = {
  prefLabel: 'preferred',
  altLabel: 'alternative',
  hiddenLabel: 'hidden',
};

export const KIND_NAMES: Record<ResourceKind, string> = {
  concept: 'concept',
  scheme: 'scheme',
  collection: 'collection',
  label: 'SKOS-XL label',
};

export const MOST_LISTED = 5;
const MOST_QUOTED = 160;

/** Control characters are spelt out, since they would be invisible or break the line. */
export function quoted(text: string): string {
  const shown = text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED).toWellFormed()}…` : text;
  const code = (character: string): string =>
    character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return `“${shown.replace(/[\p{Cc}\u2028\u2029\ufeff]/gu, (character) => `<U+${code(character)}>`)}”`;
}

export const counted = (n: number, noun: string): string =>
  `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

export function listed<Item>(items: Item[], word: (item: Item) => string, joint: string = 'and'): string {
  const shown = items.slice(0, MOST_LISTED).map((item) => word(item));
  if (items.length > MOST_LISTED) shown.push(`${(items.length - MOST_LISTED).toLocaleString('en')} more`);
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${joint} ${shown.at(-1)}` : shown.join('');
}

const languageNames = new Map<string, string>();

export function languageName(tag: string): string {
  let name = languageNames.get(tag);
  try {
    name ??= new Intl.DisplayNames('en-GB', { type: 'language' }).of(tag) ?? tag;
  } catch {
    // Files hold tags that are not well formed.
    name = tag;
  }
  languageNames.set(tag, name);
  return name;
}

export const inLanguage = (tag: string): string => (tag ? `in ${languageName(tag)}` : 'with no language');
