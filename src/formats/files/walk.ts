import type { Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';

/** Something found under the paths given. */
export type Found = {
  path: string;
  /** The folders between the imported one and this, or null where its own path was given. */
  folders: string[] | null;
} & ({ stats: Stats } | { error: unknown });

export const LITTER = /^(\.|~\$|(thumbs\.db|ehthumbs\.db|desktop\.ini|__macosx|\$recycle\.bin|icon\r)$)/i;
const STATS_AT_ONCE = 128;

const isWithin = (path: string, folder: string): boolean => join(path, sep).startsWith(join(folder, sep));

/** UTF-8 bytes sort by code point, which UTF-16 strings do not. */
export function sortByCodePoint<Item>(items: Item[], nameOf: (item: Item) => string = String): Item[] {
  return items
    .map((item) => ({ item, bytes: Buffer.from(nameOf(item)) }))
    .sort((a, b) => Buffer.compare(a.bytes, b.bytes))
    .map(({ item }) => item);
}

function look(path: string, folders: string[] | null): Promise<Found> {
  return stat(path).then(
    (stats) => ({ path, folders, stats }),
    (error: unknown) => ({ path, folders, error }),
  );
}

/** Everything but folders at or under a path, depth first and by code point. */
export async function* walk(root: string): AsyncGenerator<Found> {
  const visited = new Set<string>();
  let realRoot = '';

  async function* visit(found: Found): AsyncGenerator<Found> {
    if ('error' in found || !found.stats.isDirectory()) return yield found;
    const { path } = found;
    const folders = found.folders ? [...found.folders, basename(path)] : [];
    let names: string[];
    try {
      const real = await realpath(path);
      realRoot ||= real;
      // A link into the imported folder, or to one around it, would only repeat files or loop.
      const isLink = real !== join(realRoot, ...folders);
      if (visited.has(real) || (isLink && (isWithin(real, realRoot) || isWithin(realRoot, real)))) return;
      visited.add(real);
      names = sortByCodePoint((await readdir(path)).filter((name) => !LITTER.test(name)));
    } catch (error) {
      return yield { path, folders: found.folders, error };
    }
    for (let start = 0; start < names.length; start += STATS_AT_ONCE) {
      const group = names.slice(start, start + STATS_AT_ONCE).map((name) => look(join(path, name), folders));
      for (const child of await Promise.all(group)) yield* visit(child);
    }
  }

  yield* visit(await look(root, null));
}
