import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const run = promisify(execFile);

/** The benchmarks run from out/bench. */
export const PROJECT = join(import.meta.dirname, '../..');

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const peakMegabytes = (): number => (process.resourceUsage().maxRSS * 1024) / 1e6;

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Of this process so far. */
export function usage(): Usage {
  const { user, system } = process.cpuUsage();
  return { seconds: process.uptime(), cpuSeconds: (user + system) / 1e6, megabytes: peakMegabytes() };
}

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Of all this process's threads. */
export async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export const runEntry = (entry: string, args: string[]): Promise<{ stdout: string }> =>
  run(process.execPath, [join(import.meta.dirname, entry), ...args]);

export async function inFreshProcess<Result>(entry: string, ...args: string[]): Promise<Result> {
  return JSON.parse((await runEntry(entry, args)).stdout) as Result;
}

/** One of Headword's commands, in a fresh process. */
export async function measureCommand(...args: string[]): Promise<Usage & { stdout: string }> {
  const entry = join(import.meta.dirname, 'measured-command.js');
  const { stdout, stderr } = await run(process.execPath, [entry, ...args], { maxBuffer: Infinity });
  return { stdout, ...(JSON.parse(stderr.slice(stderr.lastIndexOf('\n'))) as Usage) };
}

/** Makes a virtual environment with these packages, and gives its interpreter. */
export async function installPython(folder: string, packages: string[]): Promise<string> {
  await run('python3', ['-m', 'venv', folder]);
  const python = join(folder, 'bin/python');
  await run(python, ['-m', 'pip', 'install', '--quiet', ...packages]);
  return python;
}
