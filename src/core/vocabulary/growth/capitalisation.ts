import type { Catalogue } from '../browse/catalogue';
import { isUsableIn } from './wording';

/** `lower` leaves a term as the corpus writes it, so names keep their capitals. */
export type Capitalisation = 'lower' | 'sentence' | 'title' | 'upper';

const SAMPLE = 2000;
/** Even a vocabulary in lower case has many names. */
const LOWER_SHARE = 1 / 3;
const TITLE_SHARE = 0.8;
const LEAST_TITLES = 3;
const SMALL_WORD = /^(a|an|and|as|at|by|for|from|in|of|on|or|the|to|with)$/;

/** How most of these labels are written. With none to go by, they get an initial capital. */
function capitalisationOf(labels: string[]): Capitalisation {
  const cased = labels.filter((text) => /^[\p{Lu}\p{Ll}]/u.test(text));
  const long = cased.filter((text) => /\p{L}{7}/u.test(text));
  if (2 * long.filter((text) => text === text.toUpperCase()).length > long.length) return 'upper';
  if (cased.filter((text) => /^\p{Ll}(?!\p{Lu})/u.test(text)).length > LOWER_SHARE * cased.length)
    return 'lower';
  const phrases = cased.filter((text) => / \p{L}{5}/u.test(text));
  const titles = phrases.filter((text) => !/ \p{Ll}{5}/u.test(text)).length;
  return titles >= LEAST_TITLES && titles >= TITLE_SHARE * phrases.length ? 'title' : 'sentence';
}

export function houseStyle({ entries }: Catalogue, language: string): Capitalisation {
  const labels = entries
    .values()
    .filter(({ kind }) => kind === 'concept')
    .take(SAMPLE)
    .flatMap((entry) => entry.labels)
    .filter((label) => label.role === 'prefLabel' && isUsableIn(label, language));
  return capitalisationOf([...labels.map(({ text }) => text)]);
}

export function capitalise(text: string, style: Capitalisation): string {
  if (style === 'upper') return text.toUpperCase();
  if (style === 'lower') return text;
  return text
    .split(' ')
    .map((word, i) => {
      const isDue = i === 0 || (style === 'title' && !SMALL_WORD.test(word));
      // pH, mRNA and β-carotene must stay as they are.
      return isDue && !/^[^-]*\p{Lu}|^\p{sc=Greek}-/u.test(word)
        ? word.replace(/^\p{Ll}/u, (first) => first.toUpperCase())
        : word;
    })
    .join(' ');
}
