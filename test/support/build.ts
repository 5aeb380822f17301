import { build } from 'vite';

/** Threads and the command line run built code, so the tests build their own copy first. */
export default async function setup() {
  const input = { 'serve-workbench': 'test/durability/serve-workbench.ts' };
  await build({
    configFile: 'vite.cli.config.ts',
    build: { outDir: 'out/test', rolldownOptions: { input } },
  });
}
