// The command line, which here ends by writing its peak memory on standard error.
import { writeSync } from 'node:fs';
import { peakMegabytes } from './measuring';

process.on('exit', () => writeSync(2, `\n${peakMegabytes()}`));
await import('../src/cli/index');
