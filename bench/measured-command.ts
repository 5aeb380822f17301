// The command line, which here ends by writing on standard error what it used.
import { writeSync } from 'node:fs';
import { usage } from './measuring';

process.on('exit', () => writeSync(2, `\n${JSON.stringify(usage())}`));
await import('../src/cli/index');
