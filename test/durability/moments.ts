import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { Piscina } from 'piscina';

/** A statement inside a transaction, one that goes to the disk, or a task on another thread. */
export type Moment = 'statement' | 'commit' | 'task';

export interface Watch {
  /** `moment` counts from the start of `call`, and calls count from 0. */
  kill?: { call: number; moment: number; afterMs: number };
  /** Breaks the product on purpose, to show that the test would notice. */
  withoutTransactions?: boolean;
}

/** On a thread of its own, so that it can strike while SQLite is writing. */
const KILLER = `
  const { workerData: { trigger, afterMs }, parentPort } = require('node:worker_threads');
  parentPort.postMessage('ready');
  Atomics.wait(trigger, 0, 0);
  Atomics.wait(trigger, 0, 1, afterMs);
  process.kill(process.pid, 'SIGKILL');`;

/**
 * Lists the moments of this process's work, and kills it during one, or as that one ends if it is quicker than
 * the killer. The function that this gives is called after each call.
 */
export async function watchMoments({ kill, withoutTransactions }: Watch) {
  const trigger = new Int32Array(new SharedArrayBuffer(4));
  const killer = kill && new Worker(KILLER, { eval: true, workerData: { trigger, afterMs: kill.afterMs } });
  if (killer) await once(killer, 'message');
  const die = () => process.kill(process.pid, 'SIGKILL');
  const moments: Moment[] = [];
  let call = 0;

  function during<Result>(moment: Moment, work: () => Result) {
    const index = moments.push(moment) - 1;
    if (call !== kill?.call || index !== kill.moment) return work();
    Atomics.store(trigger, 0, 1);
    Atomics.notify(trigger, 0);
    const result = work();
    if (result instanceof Promise) return result.finally(die);
    return die();
  }

  // A clock that counts its readings cuts a long change into the same parts on any machine.
  let now = 0;
  performance.now = () => (now += 4);

  const statement = Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1'));
  for (const name of ['run', 'get', 'all']) {
    const method = statement[name];
    statement[name] = function (...values: unknown[]) {
      if (name !== 'run' && this.readonly) return method.apply(this, values);
      const isControl = /^(BEGIN|COMMIT|SAVEPOINT|RELEASE)/.test(this.source);
      if (withoutTransactions) return during('statement', () => isControl || method.apply(this, values));
      const commits = this.source === 'COMMIT' || !(isControl || this.database.inTransaction);
      return during(commits ? 'commit' : 'statement', () => method.apply(this, values));
    };
  }
  for (const name of ['exec', 'close'] as const) {
    const method = Database.prototype[name];
    Database.prototype[name] = function (...values: unknown[]) {
      return during(this.inTransaction ? 'statement' : 'commit', () => method.apply(this, values));
    };
  }
  const { run: runTask } = Piscina.prototype;
  Piscina.prototype.run = function (...values) {
    return during('task', () => runTask.apply(this, values));
  };

  return () => {
    call++;
    return moments.splice(0);
  };
}
