import { afterEach, expect, it, vi } from 'vitest';
import { newCounter, shareIfWorthIt } from '../../src/workbench/sharing';
import type { TaskContext } from '../../src/workbench/task-context';

afterEach(() => vi.useRealTimers());

/** Ten documents on a false clock. A helper, once called, takes the next three. */
async function run(setUpMs: number, eachMs: number) {
  vi.useFakeTimers({ toFake: ['performance'] });
  const job = { briefs: new Array(10), next: newCounter() };
  const take = () => Atomics.add(job.next, 0, 1);
  const share = () => [Promise.resolve(new Map([take(), take(), take()].map((i) => [i, 'helper'])))];
  const pace = { openedAt: performance.now(), worthSharingMs: 1000 };
  const found = await shareIfWorthIt(
    { share } as unknown as TaskContext,
    'extractInTurns',
    job,
    pace,
    (report) => {
      const own = new Map<number, string>();
      vi.advanceTimersByTime(setUpMs);
      for (let i = take(); i < 10; i = take()) {
        vi.advanceTimersByTime(eachMs);
        own.set(i, 'own');
        report((i + 1) / 10);
      }
      return own;
    },
  );
  return { documents: found.size, helped: [...found.values()].filter((by) => by === 'helper').length };
}

it('calls in other threads only where that repays their set-up, and gathers every result', async () => {
  expect(await run(0, 10)).toEqual({ documents: 10, helped: 0 });
  expect(await run(0, 500)).toEqual({ documents: 10, helped: 3 });
  expect(await run(10_000, 500)).toEqual({ documents: 10, helped: 0 });
});

it.each([
  [undefined, 5],
  [1, 1],
  [0, 0],
])('calls in no more helpers than memory allows: %s', async (mostHelpers, expected) => {
  const asked: number[] = [];
  const task = { share: (_: string, __: unknown, most: number) => (asked.push(most), []) };
  const job = { briefs: [1, 2, 3, 4, 5], next: newCounter() };
  const pace = { openedAt: 0, worthSharingMs: 0, isLarge: true, mostHelpers };
  await shareIfWorthIt(task as unknown as TaskContext, 'suggestInTurns', job, pace, () => new Map());
  expect(asked).toEqual([expected]);
});
