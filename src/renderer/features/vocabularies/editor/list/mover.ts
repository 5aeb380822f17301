import type { EditInput } from '../../../../../contract/edits';
import { Store } from '../store';
import type { Outline } from './outline';
import { keyOf, parentOf, type Row } from './sources';

/** Rows that are moved, or that gain a further parent and stay where they are too. */
export interface Load {
  rows: Row[];
  adds: boolean;
}

/** `to: null` is the top. A row goes along with one above it, so it is not moved itself. */
export function moveEdit({ rows, adds }: Load, to: string | null): EditInput {
  const uris = new Set(rows.map(({ uri }) => uri));
  const tops = rows.filter(({ path }) => !path.slice(0, -1).some((uri) => uris.has(uri)));
  const moved = tops.length > 0 ? tops : rows;
  return adds && to
    ? { type: 'link', relation: 'broader', resources: moved.map(({ uri }) => uri), target: to }
    : { type: 'move', concepts: moved.map((row) => ({ uri: row.uri, from: parentOf(row) })), to };
}

/** Drag and drop, and cut and paste. */
export class Mover extends Store<{ held: Load | null }> {
  private readonly outline: Outline;

  constructor(outline: Outline) {
    super({ held: null });
    this.outline = outline;
  }

  /** A step. A null target is the top. */
  async drop(load: Load, target: Row | null): Promise<void> {
    const { outline } = this;
    await outline.edit([moveEdit(load, target?.uri ?? null)]);
    // What was cut may have had its parent changed by this.
    this.set({ held: null });
    const above = target?.path ?? [];
    const moved = new Map(load.rows.map(({ path }) => [keyOf(path), path.length]));
    const depths = new Set(moved.values());
    for (const path of [...outline.open.values()])
      for (const depth of depths) {
        if (moved.get(keyOf(path.slice(0, depth))) !== depth) continue;
        const next = [...above, ...path.slice(depth - 1)];
        outline.open.set(keyOf(next), next);
      }
    const [{ uri }] = load.rows;
    await outline.goTo(uri, [...above, uri]);
    const uris = new Set(load.rows.map((row) => row.uri));
    const arrived = outline.state.rows.filter(
      (row) => uris.has(row.uri) && parentOf(row) === (target?.uri ?? null),
    );
    const chosen = new Map(arrived.map((row) => [row.uri, row]));
    if (chosen.size === uris.size) outline.set({ chosen });
  }
}
