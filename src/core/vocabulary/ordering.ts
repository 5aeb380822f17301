export type Compare = (a: string, b: string) => number;

const orders = new Map<string, Compare>();

/** Alphabetical as the language has it, with numbers by value: K2 comes before K10. */
export function orderFor(language: string): Compare {
  let order = orders.get(language);
  try {
    order ??= new Intl.Collator([language || 'en', 'en'], { numeric: true }).compare;
  } catch {
    // Files hold tags that are not well formed.
    order = orderFor('en');
  }
  orders.set(language, order);
  return order;
}

/** Text without case, accents or punctuation, for finding labels by what a person types. */
export function fold(text: string): string {
  // Most labels are ASCII, for which this is the same and several times as quick.
  if (/^[ -~]*$/.test(text))
    return text
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' ')
      .trim();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]+/g, '')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
}
