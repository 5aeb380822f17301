// The command line, which here ends by writing its CPU seconds on standard error.
import { writeSync } from 'node:fs';

process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  writeSync(2, `\n${(user + system) / 1e6}`);
});
await import('../src/cli/index');
