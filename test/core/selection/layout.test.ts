import { expect, it } from 'vitest';
import { InputError } from '../../../src/core/errors';
import { layOut, MAX_PAGES, PAGE_BYTES } from '../../../src/core/selection/layout';

it('refuses a target that cannot fit, before taking any memory', () => {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true });
  const sizes = { termCount: 1e6, unitCount: 5e6, groupCount: 9000, postingCount: 3e8, cacheBytes: 0 };
  expect(() => layOut(memory, sizes)).toThrow(InputError);
  expect(memory.buffer.byteLength).toBe(PAGE_BYTES);
});
