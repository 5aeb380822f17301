// How long Electron's main process and the window go without a turn of their event loops.
import type { Desktop } from '../test/desktop/desktop';

/** The longest of each, in seconds. */
export interface Stalls {
  main: number;
  window: number;
}

/** Runs in the watched process. A gap counts in full, with the time between two beats that come when due. */
function startBeating(): { stop: () => number } {
  const BEAT_MS = 4;
  let [last, longest] = [performance.now(), 0];
  const beat = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(beat, BEAT_MS);
  return {
    stop() {
      clearInterval(timer);
      beat();
      return longest / 1000;
    },
  };
}

export async function stallsDuring({ app, page }: Desktop, job: () => Promise<unknown>): Promise<Stalls> {
  const main = await app.evaluateHandle(startBeating);
  const window = await page.evaluateHandle(startBeating);
  await job();
  return {
    main: await main.evaluate((beating) => beating.stop()),
    window: await window.evaluate((beating) => beating.stop()),
  };
}
