const PAGE_SIZE = 500;

/** The whole of a paged list, for an export. */
export async function allRows<Row>(
  read: (page: { offset: number; limit: number }) => Promise<{ total: number; rows: Row[] }>,
): Promise<Row[]> {
  const all: Row[] = [];
  for (let offset = 0; ; offset += PAGE_SIZE) {
    const { total, rows } = await read({ offset, limit: PAGE_SIZE });
    all.push(...rows);
    if (offset + PAGE_SIZE >= total) return all;
  }
}
