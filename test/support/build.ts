import { build } from 'vite';

/** Threads and the command line run built code, so the tests build their own copy first. */
export default async function setup() {
  await build({ configFile: 'vite.cli.config.ts', build: { outDir: 'out/test' } });
}
