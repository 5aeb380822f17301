import { useState } from 'react';
import type { LocatedPhrase } from '../../../contract/keyphrases';

export interface PhraseCursor<Row> {
  index: number;
  row: Row | undefined;
  /** Null until a person asks to see one, so that a document opens at its top. */
  occurrence: number | null;
  pick: (key: number, occurrence?: number | null) => void;
  moveTo: (index: number) => void;
  nextOccurrence: () => void;
}

/** The phrase in view. It starts at the first whenever `scope` changes, and keeps its place if its phrase goes. */
export function usePhraseCursor<Row extends LocatedPhrase>(rows: Row[], scope: unknown): PhraseCursor<Row> {
  const [kept, setKept] = useState<{
    scope: unknown;
    key: number;
    index: number;
    occurrence: number | null;
  }>();
  const place = kept?.scope === scope ? kept : undefined;
  const found = rows.findIndex(({ key }) => key === place?.key);
  const index = found >= 0 ? found : Math.min(place?.index ?? 0, rows.length - 1);
  const row = rows[index] as Row | undefined;
  const pick = (key: number, occurrence: number | null = 0): void =>
    setKept({
      scope,
      key,
      occurrence,
      index: Math.max(
        0,
        rows.findIndex((other) => other.key === key),
      ),
    });
  const occurrence = place && found >= 0 ? place.occurrence : null;
  return {
    index,
    row,
    occurrence,
    pick,
    moveTo: (next) => rows[next] && pick(rows[next].key),
    nextOccurrence: () => row && pick(row.key, ((occurrence ?? -1) + 1) % (row.highlights.length || 1)),
  };
}
