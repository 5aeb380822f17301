export const formatNumber = (n: number): string => n.toLocaleString('en');

export const counted = (n: number, noun: string): string => `${formatNumber(n)} ${noun}${n === 1 ? '' : 's'}`;

/** “a”, “b”, “c” and 4 more. */
export function quoteList(items: string[], most: number = 8): string {
  const shown = items.slice(0, most).map((item) => `“${item.length > 60 ? `${item.slice(0, 60)}…` : item}”`);
  if (items.length > most) shown.push(`${formatNumber(items.length - most)} more`);
  return new Intl.ListFormat('en-GB').format(shown);
}
