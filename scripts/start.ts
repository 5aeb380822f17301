/** `npm start`: opens the app or, where there is no display, prints the sample's keywords. */
import path from 'node:path';
import { hasDisplay, openApp, printSampleKeywords } from './launcher/launch.ts';
import { runScript } from './launcher/processes.ts';

const root = path.dirname(import.meta.dirname);

await runScript(() =>
  hasDisplay(process.platform, process.env)
    ? openApp(root, process.argv.slice(2))
    : printSampleKeywords(root),
);
