import type { OutlineState } from './outline';
import { keyOf, type Row, type Source } from './sources';
import { firstInView, ROW_HEIGHT, topShowing } from './viewport';

/** By how many rows those in view have moved, going by the first that was not selected for the change. */
export async function driftOf(state: OutlineState, source: Source): Promise<number> {
  const { top, offset, rows, chosen } = state;
  const first = firstInView(state) - offset;
  const at = rows.findIndex(({ path }, i) => i >= first && !path.some((uri) => chosen.has(uri)));
  if (top === 0 || first < 0 || at < 0 || at > first + 1) return 0;
  const found = await source.locate(rows[at].uri, rows[at].path);
  return found && keyOf(found.path) === keyOf(rows[at].path) ? found.row - offset - at : 0;
}

/** How far down the viewport the cursor stands, in pixels. Null where it is out of view. */
export function heightOfCursor(state: OutlineState): number | null {
  const { cursor, top } = state;
  return cursor && topShowing(state, cursor.index) === top ? cursor.index * ROW_HEIGHT - top : null;
}

/** Where the selection began, which is where the next row stands once the selection has left the list. */
export function startOfChoice({ rows, offset, chosen, cursor }: OutlineState): number {
  const at = rows.findIndex(({ uri, path }) => keyOf(chosen.get(uri)?.path ?? []) === keyOf(path));
  return at < 0 ? (cursor?.index ?? 0) : offset + at;
}

/** The selection with its rows as they are now. Null where some are out of sight and may have moved. */
export function renewChoice(
  chosen: Map<string, Row>,
  rows: Row[],
  isUnmoved: boolean,
): Map<string, Row> | null {
  const byKey = new Map(rows.map((row) => [keyOf(row.path), row]));
  const byUri = new Map(rows.map((row) => [row.uri, row]));
  const renewed = new Map<string, Row>();
  for (const [uri, old] of chosen) {
    const row = byKey.get(keyOf(old.path)) ?? (isUnmoved ? old : byUri.get(uri));
    if (!row) return null;
    renewed.set(uri, row);
  }
  return renewed.size > 0 ? renewed : null;
}
