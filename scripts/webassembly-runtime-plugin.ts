import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const FILES = {
  'onnxruntime.mjs': 'ort.wasm.bundle.min.mjs',
  'onnxruntime.wasm': 'ort-wasm-simd-threaded.wasm',
};

/** Puts ONNX Runtime's plain WebAssembly build beside the threads' entries. The rest of its package is ten times the size. */
export function webAssemblyRuntime(): Plugin {
  return {
    name: 'webassembly-runtime',
    generateBundle() {
      const folder = dirname(createRequire(import.meta.url).resolve('onnxruntime-web/wasm'));
      for (const [fileName, from] of Object.entries(FILES))
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(folder, from)) });
    },
  };
}
