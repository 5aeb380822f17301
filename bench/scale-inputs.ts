// What the benchmarks of scale work on. Each file is made once in a run, for whichever asks first.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ARXIV } from './arxiv';
import { readAbstracts, writeGrownCorpus } from './grown-corpus';
import { writeGrownVocabulary } from './grown-vocabulary';
import { measureCommand, type Usage } from './measuring';

/** HEADWORD_BENCH_SCALE=0.1 gives a quick trial at a tenth of every size. */
const scaled = (count: number): number => Math.round(count * Number(process.env.HEADWORD_BENCH_SCALE ?? 1));

export const ABSTRACTS = { few: scaled(75_000), many: scaled(750_000), indexed: scaled(5_000) };
export const CONCEPTS = { few: scaled(50_000), many: scaled(500_000) };
export const MEMORY_LIMIT = { peer: 4000, peerName: 'the limit', unit: 'MB', atMost: 1 } as const;
export const CORPUS = 'arxiv';
export const ACM = join(ARXIV, '../../vocabularies/acm-ccs-2012.rdf.gz');

export const inFigures = (count: number): string => count.toLocaleString('en');

export async function corpusFile(scratch: string, count: number): Promise<string> {
  const path = join(scratch, `abstracts-${count}.jsonl`);
  if (!existsSync(path)) await writeGrownCorpus(readAbstracts(ARXIV), count, path);
  return path;
}

export async function vocabularyFile(scratch: string, count: number): Promise<string> {
  const path = join(scratch, `concepts-${count}.ttl`);
  if (!existsSync(path)) await writeGrownVocabulary(readAbstracts(ARXIV), count, path);
  return path;
}

const imports = new Map<string, Usage>();

/** A project of this many abstracts, and what importing them took. */
export async function corpusProject(
  scratch: string,
  count: number,
): Promise<{ project: string; importing: Usage }> {
  const project = join(scratch, `abstracts-${count}.headword`);
  const options = [`--corpus=${CORPUS}`, `--project=${project}`];
  const importing =
    imports.get(project) ?? (await measureCommand('import', await corpusFile(scratch, count), ...options));
  imports.set(project, importing);
  return { project, importing };
}
