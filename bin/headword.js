#!/usr/bin/env node
// better-sqlite3 needs Node-API 10 and crashes the process without it, so nothing of Headword's
// is imported until that is known. This file itself must run on older versions of Node.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import path from 'node:path';
import { fileURLToPath, URL } from 'node:url';

const CLI = new URL('../out/cli/index.js', import.meta.url);
const WINDOWS = process.platform === 'win32';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

const relaunched = process.env.HEADWORD_RELAUNCHED === '1';
delete process.env.HEADWORD_RELAUNCHED;

if (Number(process.versions.napi) >= 10) {
  if (relaunched) dieWithParent();
  if (existsSync(CLI)) await import(CLI.href);
  else fail('The command line is not built yet. Run `npm run build:cli` in the checkout.');
} else {
  const node = relaunched ? undefined : packagedNode();
  if (node) relaunch(node);
  else
    fail(
      `Headword needs Node 22.14 or later (on Node 23, 23.6 or later), and this is ${process.version}.\n` +
        'Update Node, or install Headword again and allow the script of its optional `node` package, which brings one.',
    );
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

/** The executable of the optional `node` package, which is absent if its install script did not run. */
function packagedNode() {
  try {
    const require = createRequire(import.meta.url);
    const manifest = require.resolve('node/package.json');
    const executable = path.join(path.dirname(manifest), 'bin', WINDOWS ? 'node.exe' : 'node');
    return existsSync(executable) ? executable : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Runs this file under another Node, and ends as that does. The child has its own process group, so a
 * signal reaches it only through here: once, whether it was sent to this process or, like Ctrl-C, to the group.
 */
function relaunch(node) {
  const child = spawn(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], {
    env: { ...process.env, HEADWORD_RELAUNCHED: '1' },
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    detached: !WINDOWS,
  });
  if (WINDOWS) {
    // The console gives Ctrl-C to the child itself.
    process.on('SIGINT', () => {});
  } else {
    for (const signal of [...STOP_SIGNALS, 'SIGCONT', 'SIGWINCH'])
      process.on(signal, () => child.kill(signal));
    process.on('SIGTSTP', () => {
      child.kill('SIGSTOP');
      process.kill(process.pid, 'SIGSTOP');
    });
  }
  child.on('error', (error) => fail(`Headword could not start ${node}: ${error.message}`));
  child.on('exit', (code, signal) => {
    process.exitCode = code ?? 128 + constants.signals[signal];
    if (!STOP_SIGNALS.includes(signal)) return;
    // A shell stops its loop only if the command died of the signal.
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  });
}

/** A parent that is killed outright passes nothing on, but its end of the channel closes. */
function dieWithParent() {
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.channel?.unref();
}
