import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { installPython, median, PROJECT, run } from './measuring';
import type { OracleRun } from './oracle-run';
import type { Measurement } from './report';

const REFERENCE = join(PROJECT, '../shared/reference/selection.py');
const CASE = join(PROJECT, '../shared/data/selection/religion.case.json.gz');
const WARM_UP_RUNS = 3;
const TIMED_RUNS = 7;

async function measure(program: string, ...args: string[]): Promise<OracleRun> {
  // Where these are set, they hold NumPy to a slow kernel.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const { stdout } = await run(program, [...args, CASE, String(WARM_UP_RUNS + TIMED_RUNS)], { env });
  return JSON.parse(stdout) as OracleRun;
}

const warmMedian = ({ seconds }: OracleRun): number => median(seconds.slice(WARM_UP_RUNS));

/** kl-mm on the religion case against the dense reference, each in a fresh process and with nothing cached. */
export async function benchOracle(scratch: string): Promise<Measurement[]> {
  const python = await installPython(join(scratch, 'venv'), ['numpy', 'scipy']);
  const peer = await measure(python, join(PROJECT, 'bench/oracle.py'), REFERENCE);
  const ours = await measure(process.execPath, join(import.meta.dirname, 'oracle-run.js'));
  deepStrictEqual(ours.keywords, peer.keywords);

  const peerName = 'the dense NumPy reference';
  return [
    {
      name: 'kl-mm on the religion case',
      ours: warmMedian(ours),
      peer: warmMedian(peer),
      peerName,
      unit: 's',
      atMost: 1 / 10,
    },
    {
      name: 'kl-mm on the religion case, peak memory',
      ours: ours.megabytes,
      peer: peer.megabytes,
      peerName,
      unit: 'MB',
      atMost: 1 / 3,
    },
  ];
}
