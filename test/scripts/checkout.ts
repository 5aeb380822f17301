import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';

const PROJECT = path.resolve(import.meta.dirname, '../..');

/** A temporary checkout with the real scripts and entry. Each test supplies the programs that they call. */
export function makeCheckout() {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'headword checkout ')));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  const at = (file: string) => path.join(root, file);
  for (const folder of ['scripts', 'bin'])
    fs.cpSync(path.join(PROJECT, folder), at(folder), { recursive: true });

  function write(file: string, text: string) {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text, { mode: 0o755 });
  }
  write('package.json', '{"type": "module"}');

  /** Starts Node in a process group of its own, as a shell does, with only the checkout's tools/ on PATH. */
  function start(args: string[], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(process.execPath, args, {
      cwd: root,
      env: { PATH: at('tools'), HOME: at('home'), ...env },
      detached: true,
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => (output.stdout += chunk));
    child.stderr.on('data', (chunk) => (output.stderr += chunk));
    onTestFinished(() => void child.kill('SIGKILL'));
    const ended = new Promise<typeof output & { code: number | null; signal: string | null }>((resolve) =>
      child.on('close', (code, signal) => resolve({ ...output, code, signal })),
    );
    return { child, ended };
  }

  return {
    root,
    at,
    write,
    start,
    run: (args: string[], env?: NodeJS.ProcessEnv) => start(args, env).ended,
    /** Writes an executable shell script, which may use the system's own commands. */
    program: (file: string, body: string) => write(file, `#!/bin/sh\nPATH=/usr/bin:/bin\n${body}\n`),
    has: (file: string) => fs.existsSync(at(file)),
    appears: (file: string) => vi.waitFor(() => expect(fs.existsSync(at(file))).toBe(true), 30_000),
  };
}

export type Checkout = ReturnType<typeof makeCheckout>;
