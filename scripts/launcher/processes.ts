import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

/** A failure whose message tells the user what to do, shown without a stack trace. */
export class LaunchError extends Error {}

/** How a process ended: with an exit code or by a signal. */
export interface Ending {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface Outcome extends Ending {
  /** Both are empty unless `capture` was set. */
  stdout: string;
  stderr: string;
  timedOut: boolean;
  /** The signal that asked this process to stop while the child ran. */
  interruption?: NodeJS.Signals;
}

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  timeoutMs?: number;
  /** Keep the child's output instead of showing it. */
  capture?: boolean;
}

/** Unwinds the stack after a signal, so that `finally` blocks clean up before the process ends. */
class Interrupted extends Error {
  readonly signal: NodeJS.Signals;

  constructor(signal: NodeJS.Signals) {
    super(signal);
    this.signal = signal;
  }
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a program, passes stop signals on to it, and waits for it. One that cannot start ends with code 127. */
export async function run(command: string, args: string[], options: RunOptions = {}): Promise<Outcome> {
  const { cwd, env, timeoutMs, capture } = options;
  const child = spawn(command, args, { cwd, env, stdio: capture ? ['ignore', 'pipe', 'pipe'] : 'inherit' });
  const outcome: Outcome = { code: null, signal: null, stdout: '', stderr: '', timedOut: false };
  child.stdout?.setEncoding('utf8').on('data', (text: string) => (outcome.stdout += text));
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (outcome.stderr += text));

  const passOn = (signal: NodeJS.Signals): void => {
    outcome.interruption = signal;
    // A terminal sends Ctrl-C to the child itself, and a second one would cut its shutdown short.
    if (signal !== 'SIGINT' || ![0, 1, 2].some(isatty)) child.kill(signal);
  };
  const giveUp = (): void => {
    outcome.timedOut = true;
    child.kill('SIGKILL');
  };
  const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs);
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);

  const ending = await new Promise<Partial<Outcome>>((resolve) => {
    child.on('error', (error) => resolve({ code: 127, stderr: error.message }));
    child.on('close', (code, signal) => resolve({ code, signal }));
  });

  clearTimeout(timer);
  for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  return { ...outcome, ...ending };
}

/** Runs one step of several: if this process is asked to stop meanwhile, the later steps do not run. */
export async function step(command: string, args: string[], options: RunOptions = {}): Promise<Outcome> {
  const outcome = await run(command, args, options);
  const signal = outcome.interruption ?? STOP_SIGNALS.find((stop) => stop === outcome.signal);
  if (signal) throw new Interrupted(signal);
  return outcome;
}

/** Why a captured program failed, in one line. */
export function failureOf({ timedOut, stderr, code, signal }: Outcome): string {
  if (timedOut) return 'it did not finish in time';
  return stderr.trim().split('\n')[0] || `it ended with ${signal ?? `exit code ${code}`}`;
}

/** Runs a script's work, and ends this process the way that the work ended. */
export async function runScript(work: () => Promise<Ending>): Promise<void> {
  const { code, signal } = await work().catch((error: unknown): Ending => {
    if (error instanceof Interrupted) return { code: null, signal: error.signal };
    if (!(error instanceof LaunchError)) throw error;
    console.error(error.message);
    return { code: 1, signal: null };
  });
  process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
  // A shell stops its loop only if the command died of the signal. A crash is not re-enacted.
  if (signal && STOP_SIGNALS.some((stop) => stop === signal)) process.kill(process.pid, signal);
}
