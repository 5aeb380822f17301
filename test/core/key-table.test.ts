import { expect, it } from 'vitest';
import { ABSENT, KeyTable } from '../../src/core/key-table';

it('forgets every key on a reset, whether it then shrinks or grows', () => {
  const table = new KeyTable();
  [3000, 5, 200, 0, 9000].forEach((count, round) => {
    table.reset(count / 8);
    const keys = Array.from({ length: count }, (_, i) => i);
    expect(keys.filter((key) => table.get(key, -key) !== ABSENT)).toEqual([]);
    for (const key of keys) table.set(key, -key, key + round);
    expect(keys.map((key) => table.get(key, -key) - round)).toEqual(keys);
  });
});
