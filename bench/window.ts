import { deepStrictEqual } from 'node:assert';
import { Desktop } from '../test/desktop/desktop';
import { median, PROJECT, run, seconds } from './measuring';
import type { Measurement } from './report';
import { ABSTRACTS, corpusProject, inFigures } from './scale-inputs';
import { stallsDuring } from './stalls';
import { SITTINGS, untilListed, type Watch } from './window-jobs';

const LAUNCHES = 5;
const SMALL = 750;
/** Launches of one project differ by this much. */
const NOISE = 1.2;
const STALL = { peer: 0.1, peerName: 'the limit', unit: 's', atMost: 1 } as const;

async function atDesktop<Result>(work: (desktop: Desktop) => Promise<Result>): Promise<Result> {
  const desktop = new Desktop();
  try {
    const result = await work(desktop);
    deepStrictEqual(desktop.faults, []);
    return result;
  } finally {
    await desktop.dispose();
  }
}

const timeOpening = (project: string): Promise<number> =>
  atDesktop((desktop) => seconds(() => desktop.launch(project).then(() => untilListed(desktop))));

async function measureOpening(scratch: string): Promise<Measurement> {
  const [small, large] = [await corpusProject(scratch, SMALL), await corpusProject(scratch, ABSTRACTS.many)];
  const times = { small: [] as number[], large: [] as number[] };
  for (let launch = 0; launch < LAUNCHES; launch++) {
    times.small.push(await timeOpening(small.project));
    times.large.push(await timeOpening(large.project));
  }
  return {
    name: `From launch to the first rows of ${inFigures(ABSTRACTS.many)} abstracts`,
    ours: median(times.large),
    peer: median(times.small),
    peerName: `of ${SMALL}`,
    unit: 's',
    atMost: NOISE,
  };
}

/** The real app, which needs a display: how soon it can be used, and how long any job holds it up. */
export async function benchWindow(scratch: string): Promise<Measurement[]> {
  await run('npm', ['run', 'build:app'], { cwd: PROJECT });
  const measurements = [await measureOpening(scratch)];
  for (const sitting of SITTINGS)
    await atDesktop((desktop) => {
      const watch: Watch = async (name, job) => {
        const start = performance.now();
        const { main, window } = await stallsDuring(desktop, job);
        console.error(`  ${name}: ${((performance.now() - start) / 1000).toFixed(0)} s`);
        measurements.push(
          { name: `${name}, longest stall of the main process`, ours: main, ...STALL },
          { name: `${name}, longest stall of the window`, ours: window, ...STALL },
        );
      };
      return sitting(desktop, scratch, watch);
    });
  return measurements;
}
