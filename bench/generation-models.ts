import { join } from 'node:path';
import { findModel } from '../src/workbench/neural/store';
import { GENERATION_MODELS } from '../test/support/generation-model';
import { installPython, run, runEntry } from './measuring';

const EXPORTER = ['optimum-onnx[onnxruntime]==0.1.0', 'accelerate==1.16.0', 'torch==2.16.0'];

const install = (source: string): Promise<unknown> => runEntry('cli.js', ['models', 'install', source]);

/** Installs the two default models, once, in the folder that the tests look in too, and makes it this process's. */
export async function useGenerationModels(scratch: string): Promise<void> {
  process.env.HEADWORD_MODELS = GENERATION_MODELS;
  if (!findModel('embedding')) await install('Xenova/all-MiniLM-L6-v2');
  if (findModel('generation')) return;
  await install('Xenova/flan-t5-small').catch(async () => {
    console.error('  Xenova/flan-t5-small cannot be had, so google/flan-t5-small is exported to ONNX.');
    const python = await installPython(join(scratch, 'exporter'), EXPORTER);
    const folder = join(scratch, 'flan-t5-small');
    const model = ['--model', 'google/flan-t5-small', '--task', 'text2text-generation-with-past'];
    await run(python, ['-m', 'optimum.exporters.onnx', ...model, folder]);
    await install(folder);
  });
}
