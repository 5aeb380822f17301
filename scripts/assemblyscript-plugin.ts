import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const FLAGS = [
  ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd,threads'],
  // The importer supplies one shared memory of up to 2 GiB, so that two threads can work in it.
  ['--importMemory', '--sharedMemory', '--initialMemory', '1', '--maximumMemory', '32768'],
].flat();

async function compile(entry: string): Promise<Uint8Array> {
  const { main } = await import('assemblyscript/asc');
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await main(
    [basename(entry), '--baseDir', dirname(entry), '--outFile', 'kernels.wasm', ...FLAGS],
    {
      writeFile(_name, contents) {
        if (typeof contents !== 'string') binary = contents;
      },
    },
  );
  if (error) throw new Error(`${entry} did not compile: ${error.message}\n${stderr.toString()}`);
  return binary;
}

/** Makes `import bytes from './name.as.ts?wasm'` give that AssemblyScript file as a WebAssembly binary. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.as.ts?wasm')) return null;
      const entry = id.slice(0, -'?wasm'.length);
      for (const name of readdirSync(dirname(entry))) this.addWatchFile(join(dirname(entry), name));
      return `export default new Uint8Array([${(await compile(entry)).join()}]);`;
    },
  };
}
