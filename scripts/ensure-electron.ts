/** Makes Electron available to this checkout, and prints where it is. */
import path from 'node:path';
import { ensureElectron } from './launcher/electron-runtime.ts';
import { runScript } from './launcher/processes.ts';

await runScript(async () => {
  console.log(await ensureElectron(path.dirname(import.meta.dirname)));
  return { code: 0, signal: null };
});
