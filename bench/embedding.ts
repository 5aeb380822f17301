import { ok } from 'node:assert';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { dot, vectorAt, type Vectors } from '../src/core/meaning/vectors';
import { Project } from '../src/project/project';
import { requireEmbedder } from '../src/workbench/neural/embedder';
import { Pool } from '../src/workbench/pool';
import type { TaskContext } from '../src/workbench/task-context';
import { recordsOf } from './extraction-sets';
import { cpuSeconds, installPython, PROJECT, run, seconds } from './measuring';
import { markdownTable, type Measurement } from './report';
import { MODEL, withModel } from './with-model';

const PACKAGES = ['sentence-transformers==6.3.0', 'torch==2.16.0'];
const CORES = Math.min(availableParallelism(), 6);
const ROUNDS = 3;
/** The peer drops what is past the model's limit and we do not, so abstracts are cut to fit. */
const ABSTRACT_CHARACTERS = 900;
/** WebAssembly is slow enough for one text in so many to do. */
const WEBASSEMBLY_STEP = 5;

interface Cost {
  wall: number;
  cpu: number;
}

/** Through the pool and into an empty cache, as a task does it. Neither side is timed while it loads the model. */
async function embed(scratch: string, texts: string[], rounds: number): Promise<Cost & { vectors: Vectors }> {
  const path = join(scratch, 'embedding.headword');
  const project = Project.write(path, true);
  const pool = new Pool(path, join(import.meta.dirname, 'worker.js'), CORES, (vectors) =>
    project.transaction(() => project.vectorCache.add(vectors)),
  );
  const ask: TaskContext['ask'] = (name, input) => pool.runNeural(name, input, {});
  const once = (): Promise<Vectors> => {
    project.vectorCache.clear();
    return requireEmbedder({ ask }, { model: MODEL }).embed(texts);
  };
  try {
    const vectors = await once();
    const costs: Cost[] = [];
    while (costs.length < rounds) {
      let wall = 0;
      const cpu = await cpuSeconds(async () => (wall = await seconds(once)));
      costs.push({ wall, cpu });
    }
    return { ...costs.sort((a, b) => a.wall - b.wall)[rounds >> 1], vectors };
  } finally {
    await pool.close();
    project.close();
  }
}

function megabytesIn(folder: string, prefix: string = ''): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true });
  const sizes = files
    .filter((file) => file.isFile() && file.name.startsWith(prefix))
    .map(({ parentPath, name }) => statSync(join(parentPath, name)).size);
  return `${Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1e6)} MB`;
}

/** EXTRACTION_SAMPLE shortens it, and EMBEDDING_PYTHON names an interpreter that has the peer already. */
export async function benchEmbedding(scratch: string): Promise<Measurement[]> {
  return withModel(scratch, () => race(scratch)).finally(() => delete process.env.HEADWORD_RUNTIME);
}

async function race(scratch: string): Promise<Measurement[]> {
  const records = recordsOf('inspec', 'train');
  const sets = Object.entries({
    abstracts: [...new Set(records.map(({ text }) => text.slice(0, ABSTRACT_CHARACTERS)))],
    phrases: [...new Set(records.flatMap(({ keywords }) => keywords))],
  });
  const file = join(scratch, 'texts.json');
  writeFileSync(file, JSON.stringify(sets.map(([, texts]) => texts)));
  const python = process.env.EMBEDDING_PYTHON ?? (await installPython(join(scratch, 'embedding'), PACKAGES));
  const { stdout } = await run(python, [join(PROJECT, 'bench/embedding.py'), `${CORES}`, `${ROUNDS}`, file], {
    env: { ...process.env, HF_HOME: join(scratch, 'hugging-face') },
    maxBuffer: Infinity,
  });
  const peers: (Cost & { vectors: number[][] })[] = JSON.parse(stdout);

  const measurements: Measurement[] = [];
  const rows: string[][] = [];
  for (const [i, [kind, texts]] of sets.entries()) {
    const some = texts.filter((_, place) => place % WEBASSEMBLY_STEP === 0);
    process.env.HEADWORD_RUNTIME = 'webassembly';
    const portable = await embed(scratch, some, 1);
    delete process.env.HEADWORD_RUNTIME;
    const native = await embed(scratch, texts, ROUNDS);

    const cosines = peers[i].vectors.map((vector, place) =>
      dot(Float32Array.from(vector), vectorAt(native.vectors, place)),
    );
    ok(Math.min(...cosines) > 0.999, `The vectors of ${kind} are not the peer’s: ${Math.min(...cosines)}.`);
    const add = (name: string, count: number, { wall, cpu }: Cost): unknown =>
      rows.push([kind, name, (count / wall).toFixed(1), (count / cpu).toFixed(1)]);
    add('native', texts.length, native);
    add('WebAssembly', some.length, portable);
    add('sentence-transformers', texts.length, peers[i]);
    measurements.push({
      name: `Embedding ${texts.length} ${kind} on ${CORES} cores`,
      ours: native.wall,
      peer: peers[i].wall,
      peerName: 'sentence-transformers',
      unit: 's',
      atMost: 1,
    });
  }
  console.error(markdownTable(['texts', 'runtime', 'a second', 'a CPU second'], rows));
  const native = join(PROJECT, 'node_modules/onnxruntime-node');
  const own = join(native, 'bin/napi-v6', process.platform, process.arch);
  console.error(`  Native: ${megabytesIn(native)} as a package, ${megabytesIn(own)} for this computer.`);
  console.error(`  WebAssembly: ${megabytesIn(import.meta.dirname, 'onnxruntime.')}.`);
  return measurements;
}
