import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Cancelled } from '../../../src/core/errors';
import { createDomain } from '../../../src/core/selection/domain';
import { select, type SharedWork } from '../../../src/core/selection/select';
import { CLOSED, Control } from '../../../src/core/selection/tickets';
import { request, syntheticCounts } from './domains';

describe('a second thread', () => {
  const counts = syntheticCounts(3000, 5000, 25);
  const folder = mkdtempSync(join(tmpdir(), 'headword-assist-'));
  let workers: Worker[];

  beforeAll(async () => {
    await build({
      configFile: false,
      logLevel: 'silent',
      build: {
        ssr: join(import.meta.dirname, 'assistant.ts'),
        outDir: folder,
        rolldownOptions: { output: { entryFileNames: 'assistant.mjs' } },
      },
    });
    workers = [0, 1].map(() => new Worker(join(folder, 'assistant.mjs')));
  });

  afterAll(async () => {
    await Promise.all(workers.map((worker) => worker.terminate()));
    rmSync(folder, { recursive: true });
  });

  /** Resolves when the worker's `assist` has returned. */
  const claimsOf = async (worker: Worker) => (await once(worker, 'message'))[0] as number;

  /** Holds the selection until an assistant has come, so that the test does not depend on scheduling. */
  const recruiting =
    (...helpers: Worker[]) =>
    (work: SharedWork) => {
      for (const helper of helpers) helper.postMessage(work);
      while (Atomics.load(work.control, Control.assisted) === 0)
        Atomics.wait(work.control, Control.assisted, 0, 1);
    };

  describe.each([undefined, 1_000_000])('with a cache of %s bytes', (bytes) => {
    it.each(['kl-mm', 'kl-rf', 'fl', 'pr'] as const)(
      'shares the work of %s and changes no bit',
      async (method) => {
        const settings = request({ method, k: 200, pinned: [3] });
        const alone = select(createDomain(counts), settings);
        let claims = 0;
        // On a busy machine the assistant may get no turn during one short selection.
        for (let tries = 0; tries < 20 && claims === 0; tries++) {
          expect(select(createDomain(counts, bytes), settings, { recruit: recruiting(workers[0]) })).toEqual(
            alone,
          );
          claims = await claimsOf(workers[0]);
        }
        expect(claims).toBeGreaterThan(0);
      },
    );
  });

  it('does nothing if it comes after the end', async () => {
    let offered: SharedWork | undefined;
    select(createDomain(counts), request(), { recruit: (work) => (offered = work) });
    workers[0].postMessage(offered);
    expect(await claimsOf(workers[0])).toBe(0);
  });

  it('is let go on cancel, and leaves the domain usable', async () => {
    const alone = select(createDomain(counts), request({ method: 'fl' }));
    const domain = createDomain(counts);
    let offered: SharedWork | undefined;
    let calls = 0;
    const progress = () => {
      if (++calls === 300) throw new Cancelled();
    };
    const recruit = (work: SharedWork) => recruiting(workers[0])((offered = work));
    expect(() => select(domain, request({ method: 'fl' }), { progress, recruit })).toThrow(Cancelled);
    expect(offered!.control[Control.issued]).toBe(CLOSED);
    expect(select(domain, request({ method: 'fl' }))).toEqual(alone);
    await claimsOf(workers[0]);
  });

  it('is given up on if it dies holding a ticket', () => {
    const domain = createDomain(counts);
    const alone = select(domain, request());
    const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
    onTestFinished(() => wait.mockRestore());
    const recruit = ({ control }: SharedWork) => Atomics.add(control, Control.claimed, 1);
    expect(() => select(domain, request(), { recruit })).toThrow('The second thread stopped');
    expect(select(domain, request())).toEqual(alone);
  });

  it('turns a third thread away', async () => {
    const settings = request({ method: 'pr' });
    const alone = select(createDomain(counts), settings);
    expect(select(createDomain(counts), settings, { recruit: recruiting(...workers) })).toEqual(alone);
    expect(await Promise.all(workers.map(claimsOf))).toContain(0);
  });
});
