import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Rows } from '../../src/renderer/features/corpora/choice';

it('keeps chosen rows as a set would, in ranges', () => {
  const row = fc.nat(12);
  fc.assert(
    fc.property(row, row, fc.array(row), (one, other, toggles) => {
      const all = [...Array(13).keys()];
      const set = new Set(all.filter((each) => (each - one) * (each - other) <= 0));
      for (const each of toggles) if (!set.delete(each)) set.add(each);
      const rows = toggles.reduce((rows, each) => rows.toggled(each), Rows.between(one, other));
      expect([...rows]).toEqual(all.filter((each) => set.has(each)));
      expect(all.filter((each) => rows.has(each))).toEqual([...rows]);
      expect(rows.size).toBe(set.size);
    }),
  );
  expect(Rows.between(0, 1e9).toggled(5).ranges).toHaveLength(2);
});
