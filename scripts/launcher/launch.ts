import fs from 'node:fs';
import path from 'node:path';
import { ensureElectron } from './electron-runtime.ts';
import { type Ending, LaunchError, run, step } from './processes.ts';
import { checkSandbox, sandboxSwitches } from './sandbox.ts';

const SAMPLE_SUBJECT = 'Peatlands';

export function hasDisplay(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): boolean {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Gets Electron, builds the app and runs it until it closes. */
export async function openApp(root: string, userArgs: string[]): Promise<Ending> {
  const electron = await ensureElectron(root);
  const args = [...sandboxSwitches(process.getuid?.()), root, ...userArgs];
  // Editors built on Electron leak this into their terminals, and it would run the app as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  if (process.platform === 'linux') await checkSandbox(electron, args, env);

  await build(root, 'the app', [
    'node_modules/electron-vite/bin/electron-vite.js',
    'build',
    '--logLevel=warn',
  ]);
  // npm moves to the checkout, but a relative path means the folder in which it was typed.
  return run(electron, args, { env, cwd: process.env.INIT_CWD });
}

/** Shows what Headword does where no window can open. */
export async function printSampleKeywords(root: string): Promise<Ending> {
  console.log('There is no display (DISPLAY and WAYLAND_DISPLAY are empty), so no window opens and');
  console.log('Electron is not fetched. Here are the keywords of the synthetic sample instead.\n');
  if (!fs.existsSync(path.join(root, 'out/cli/index.js'))) {
    await build(root, 'the command line', [
      'node_modules/vite/bin/vite.js',
      'build',
      '-c',
      'vite.cli.config.ts',
    ]);
  }

  const args = ['select', 'resources/sample/records.jsonl', '--where', `subject=${SAMPLE_SUBJECT}`];
  console.log(`Target:  the records on ${SAMPLE_SUBJECT}`);
  console.log("Context: the records on the sample's other subjects");
  console.log(`Command: npm run --silent headword -- ${args.join(' ')}\n`);
  return run(process.execPath, ['bin/headword.js', ...args], { cwd: root });
}

async function build(root: string, what: string, command: string[]): Promise<void> {
  console.error(`Building ${what} ...`);
  const { code } = await step(process.execPath, command, { cwd: root });
  if (code !== 0) throw new LaunchError(`Building ${what} failed, for the reason given above.`);
}
