import { defineConfig } from 'vite';
import { assemblyScript } from './scripts/assemblyscript-plugin.ts';
import { thirdPartyNotices } from './scripts/notices/plugin.ts';
import { webAssemblyRuntime } from './scripts/webassembly-runtime-plugin.ts';

const BENCH_PROCESSES = {
  'oracle-run': 'bench/oracle-run.ts',
  'arxiv-run': 'bench/arxiv-run.ts',
  'extraction-command': 'bench/extraction-command.ts',
  'extraction-run': 'bench/extraction-run.ts',
  'measured-command': 'bench/measured-command.ts',
  'pdf-run': 'bench/pdf-run.ts',
  'scale-vocabulary-run': 'bench/scale-vocabulary-run.ts',
  'tagging-pass': 'bench/tagging-pass.ts',
  'trends-run': 'bench/trends-run.ts',
  'vocabulary-run': 'bench/vocabulary-run.ts',
  cli: 'src/cli/index.ts',
};

/** Builds the command line or, with `--mode bench`, the benchmarks. Each gets the threads' entries beside it. */
export default defineConfig(({ mode }) => {
  const bench = mode === 'bench';
  const notices = thirdPartyNotices();
  return {
    plugins: [assemblyScript(), webAssemblyRuntime(), ...(bench ? [] : [notices.collect, notices.emit])],
    logLevel: 'warn',
    // zod is a hundred files, which every thread would otherwise load one by one.
    ssr: { noExternal: ['zod'] },
    build: {
      ssr: true,
      target: 'node22',
      outDir: bench ? 'out/bench' : 'out/cli',
      rolldownOptions: {
        input: {
          index: bench ? 'bench/index.ts' : 'src/cli/index.ts',
          worker: 'src/workbench/worker.ts',
          reader: 'src/workbench/reader.ts',
          ...(bench && BENCH_PROCESSES),
        },
        checks: { bundlerTimings: false },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
});
