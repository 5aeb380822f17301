import { defineConfig } from 'vite';
import { assemblyScript } from './scripts/assemblyscript-plugin.ts';

/** Builds the command line or, with `--mode bench`, the benchmarks. Each gets the pool's worker beside it. */
export default defineConfig(({ mode }) => {
  const bench = mode === 'bench';
  return {
    plugins: [assemblyScript()],
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node22',
      outDir: bench ? 'out/bench' : 'out/cli',
      rolldownOptions: {
        input: {
          index: bench ? 'bench/index.ts' : 'src/cli/index.ts',
          worker: 'src/workbench/worker.ts',
          ...(bench && { 'oracle-run': 'bench/oracle-run.ts' }),
        },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
});
