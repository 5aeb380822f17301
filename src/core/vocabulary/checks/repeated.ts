/** The groups of two or more items that have one key. It makes no list for a key that comes once. */
export function repeated<Item>(items: Item[], keyOf: (item: Item) => string): [key: string, items: Item[]][] {
  if (items.length < 2) return [];
  const firsts = new Map<string, Item>();
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, item);
    else if (!groups.get(key)?.push(item)) groups.set(key, [first, item]);
  }
  return [...groups];
}
