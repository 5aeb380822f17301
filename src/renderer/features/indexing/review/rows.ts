import type { Sheet, SheetRow } from '../../../../contract/review';

export const keyOf = ({ vocabulary, uri }: Pick<SheetRow, 'vocabulary' | 'uri'>): string =>
  `${vocabulary} ${uri}`;

export const rowsOf = (sheet: Sheet | undefined): SheetRow[] =>
  sheet?.groups.flatMap(({ rows }) => rows) ?? [];

/** Rows hold still while a document is at the desk, so that keys typed ahead reach the rows that were seen. */
export function inSameOrder(fresh: Sheet, shown: Sheet): Sheet {
  const groups = fresh.groups.map((group) => {
    const old = shown.groups.find(({ vocabulary }) => vocabulary === group.vocabulary)?.rows ?? [];
    const unplaced = new Map(group.rows.map((row) => [row.uri, row]));
    const placed = old.flatMap((row) => unplaced.get(row.uri) ?? (row.state === 'suggested' ? row : []));
    for (const { uri } of old) unplaced.delete(uri);
    return { ...group, rows: [...placed, ...unplaced.values()] };
  });
  return { ...fresh, groups };
}

/** Rounded down, so that what reads 0.80 is accepted at a threshold of 0.80. */
export const hundredths = (score: number): number => Math.floor(score * 100 + 1e-9);

export const formatScore = (score: number): string => (hundredths(score) / 100).toFixed(2);
