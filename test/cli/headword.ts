import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { BUILT } from '../support/scratch';

/** Runs the built command, with `temporary` as the folder for its temporary files. */
export const commandIn =
  (temporary: string) =>
  (...args: string[]) =>
    new Promise<{ code: unknown; out: string; err: string }>((resolve) => {
      const env = { ...process.env, TMPDIR: temporary, NODE_COMPILE_CACHE: join(BUILT, 'compiled') };
      execFile(process.execPath, [join(BUILT, 'index.js'), ...args], { env }, (error, out, err) =>
        resolve({ code: error?.code ?? 0, out, err }),
      );
    });

export const lines = (out: string) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
