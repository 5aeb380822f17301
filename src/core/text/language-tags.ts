const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

let tagsByName: Map<string, string> | undefined;

/** Each two-letter language under its English name and its own. */
function indexNames(): Map<string, string> {
  const index = new Map<string, string>();
  for (const first of 'abcdefghijklmnopqrstuvwxyz') {
    for (const second of 'abcdefghijklmnopqrstuvwxyz') {
      const tag = new Intl.Locale(first + second).language;
      const name = names.of(tag);
      if (!name) continue;
      index.set(name.toLowerCase(), tag);
      index.set((new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? name).toLowerCase(), tag);
    }
  }
  return index;
}

/** `fr` for `fr`, `FR`, `fr-CA`, `fre`, `fra`, `French` or `français`; undefined for what names no one language. */
export function languageTag(written: string): string | undefined {
  const name = written.trim().toLowerCase();
  const code = /^([a-z]{2,3})(?:[-_][a-z\d]{2,8})*$/.exec(name)?.[1];
  if (code && !/^(?:und|mul|zxx|mis)$/.test(code)) {
    const tag = new Intl.Locale(code).language;
    if (names.of(tag)) return tag;
  }
  return (tagsByName ??= indexNames()).get(name);
}

export const languageName = (tag: string): string => names.of(tag) ?? tag;
