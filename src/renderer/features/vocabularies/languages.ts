import { languageName } from '../../components/format';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** Every two-letter tag that the system can name, without the outdated ones. */
const KNOWN = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
  (tag) => languageName(tag) !== tag && Intl.getCanonicalLocales(tag)[0] === tag,
);

/** Tags and names for a `Select`, in alphabetical order. */
export function languageOptions(also: string[]): [tag: string, name: string][] {
  return [...new Set([...also.filter(Boolean), ...KNOWN])]
    .map((tag): [string, string] => [tag, languageName(tag)])
    .sort((a, b) => a[1].localeCompare(b[1]));
}
