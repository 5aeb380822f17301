import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { unwrap } from '../../src/contract/jobs';
import type { Workbench } from '../../src/workbench/workbench';
import { BUILT } from '../support/scratch';
import type { Moment, Watch } from './moments';

export class Died extends Error {}

interface Options {
  /** A command that runs its arguments, such as one that mounts a disk first. */
  under?: string[];
  env?: Record<string, string>;
  watch?: Watch;
}

/** A workbench in a process of its own, which takes one call at a time. */
export function workbenchProcess({ under = [], env, watch }: Options = {}) {
  const script = [join(BUILT, 'serve-workbench.js'), ...(watch ? [JSON.stringify(watch)] : [])];
  const [command, ...args] = [...under, process.execPath, ...script];
  const child = spawn(command, args, {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    env: { ...process.env, ...env, NODE_COMPILE_CACHE: join(BUILT, 'compile-cache') },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = once(child, 'close');
  /** Of each call that was answered. */
  const moments: Moment[][] = [];

  async function send(name: string, input?: unknown) {
    child.send({ name, input });
    const died = ended.then(([code, signal]) => Promise.reject(new Died(signal ?? `exit ${code}`)));
    const [answer] = await Promise.race([once(child, 'message'), died]);
    moments.push(answer.moments);
    return unwrap(answer.outcome);
  }

  return {
    pid: child.pid!,
    moments,
    send,
    call: send as Workbench['call'],
    open: (path: string) => send('open', path),
    close: () => send('close'),
    /** Lets it exit by itself, which is when Node stores compiled code. */
    async end() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}
