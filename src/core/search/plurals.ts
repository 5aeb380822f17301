/** What comes before, the singular's ending, and the plural's. English, with the commonest of French and Spanish. */
const ENDINGS: [stem: RegExp, singular: string, plural: string][] = [
  [/.{2}[^s]$/, '', 's'],
  [/.{2}(?:[sxzo]|[cs]h)$|(?:ion|dad)$/, '', 'es'],
  [/.[^aeiou]$/, 'y', 'ies'],
  [/.{2}[sx]$/, 'is', 'es'],
  [/(?:ea|el|al|ol)$/, 'f', 'ves'],
  [/^(?:li|wi|kni|midwi)$/, 'fe', 'ves'],
  [/^(?:wo)?$|.{4}/, 'man', 'men'],
  [/(?:ind|vert|cod)$/, 'ex', 'ices'],
  [/(?:matr|append)$/, 'ix', 'ices'],
  [/(?:thesaur|stimul|nucle|fung|radi|syllab|alumn)$/, 'us', 'i'],
  [/(?:bacteri|curricul|spectr|strat|symposi|equilibri|optim)$/, 'um', 'a'],
  [/(?:criteri|phenomen|tax|automat)$/, 'on', 'a'],
  [/(?:formul|larv|antenn|alg|vertebr)$/, 'a', 'ae'],
  [/corp$/, 'us', 'ora'],
  [/child$/, '', 'ren'],
  [/^[ml]$/, 'ouse', 'ice'],
  [/^f$/, 'oot', 'eet'],
  [/^t$/, 'ooth', 'eeth'],
  [/eau$/, '', 'x'],
  [/.{3}/, 'al', 'aux'],
];

/** They only look like plurals. */
const NO_SINGULAR = new Set(['news', 'aids', 'does', 'this', 'thus', 'lens']);

/** A folded word, then what may be its plural or singular. A guess that is no word finds nothing, and does no harm. */
export function numberForms(word: string): string[] {
  const forms = new Set([word]);
  for (const [stem, singular, plural] of ENDINGS) {
    const swap = (from: string, to: string): void => {
      const rest = word.slice(0, word.length - from.length);
      if (word.endsWith(from) && stem.test(rest) && !NO_SINGULAR.has(rest + plural)) forms.add(rest + to);
    };
    swap(singular, plural);
    swap(plural, singular);
  }
  return [...forms];
}
