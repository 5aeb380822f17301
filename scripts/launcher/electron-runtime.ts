import fs from 'node:fs';
import path from 'node:path';
import { condaRuntimeFolder, installCondaRuntime } from './conda-runtime.ts';
import { failureOf, LaunchError, step } from './processes.ts';
import { missingLibraries, missingLibrariesAdvice } from './system-libraries.ts';

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
const PROBE_TIMEOUT_MS = 60_000;

/** Makes the checkout's `electron` package usable, and returns its executable. */
export async function ensureElectron(root: string): Promise<string> {
  const electronPackage = path.join(root, 'node_modules/electron');
  if (!fs.existsSync(path.join(electronPackage, 'install.js'))) {
    throw new LaunchError('The electron package is not installed. Run `npm ci` first.');
  }
  const present = installedExecutable(electronPackage);
  if (present && !(await faultOf(present))) return present;

  const executable = (await download(electronPackage)) ?? (await linkCondaRuntime(electronPackage));
  const fault = await faultOf(executable);
  if (fault) throw new LaunchError(`Electron is installed at ${executable}, but does not run: ${fault}`);
  return executable;
}

/** Both ways of installing write path.txt last, so it marks a whole runtime. */
function installedExecutable(electronPackage: string): string | undefined {
  const pathFile = path.join(electronPackage, 'path.txt');
  if (!fs.existsSync(pathFile)) return undefined;
  return path.join(electronPackage, 'dist', fs.readFileSync(pathFile, 'utf8'));
}

/** Why an executable does not run, if it does not. Throws for missing libraries, which no reinstalling mends. */
async function faultOf(executable: string): Promise<string | undefined> {
  // As Node, Electron needs neither a display nor a sandbox.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const outcome = await step(executable, ['--version'], { env, capture: true, timeoutMs: PROBE_TIMEOUT_MS });
  if (outcome.code === 0) return undefined;
  const missing = process.platform === 'linux' ? await missingLibraries(executable) : [];
  if (missing.length > 0) throw new LaunchError(missingLibrariesAdvice(missing));
  return failureOf(outcome);
}

/** Runs Electron's own installer. If that fails, says why and leaves nothing behind. */
async function download(electronPackage: string): Promise<string | undefined> {
  console.error('Downloading Electron ...');
  // Otherwise the installer would unpack through an old link, into the shared cache.
  uninstall(electronPackage);
  try {
    const installer = path.join(electronPackage, 'install.js');
    const outcome = await step(process.execPath, [installer], {
      capture: true,
      timeoutMs: DOWNLOAD_TIMEOUT_MS,
    });
    const executable = installedExecutable(electronPackage);
    if (!executable) {
      const cause = outcome.code === 0 ? 'its installer was told to skip it' : failureOf(outcome);
      console.error(`Electron's own download is out of reach (${cause}).`);
    }
    return executable;
  } finally {
    if (!installedExecutable(electronPackage)) uninstall(electronPackage);
  }
}

async function linkCondaRuntime(electronPackage: string): Promise<string> {
  console.error('Using the Electron runtime from conda-forge instead, which is not for making releases.');
  const runtime = condaRuntimeFolder();
  if (await faultOf(path.join(runtime, 'electron'))) {
    fs.rmSync(runtime, { recursive: true, force: true });
    await installCondaRuntime();
  }
  fs.symlinkSync(runtime, path.join(electronPackage, 'dist'));
  fs.writeFileSync(path.join(electronPackage, 'path.txt'), 'electron');
  return path.join(electronPackage, 'dist', 'electron');
}

function uninstall(electronPackage: string): void {
  for (const name of ['path.txt', 'dist']) {
    fs.rmSync(path.join(electronPackage, name), { recursive: true, force: true });
  }
}
