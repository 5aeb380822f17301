import { deepStrictEqual, ok } from 'node:assert';
import { join } from 'node:path';
import type { SubjectFormat } from '../src/contract/subject-export';
import { Workbench } from '../src/workbench/workbench';
import { Annif } from './indexing-annif';
import { Headword } from './indexing-headword';
import { recordsOf, STW_ECON, type IndexedRecord } from './indexing-sets';

type Labels = Record<string, string>;

/** Throws unless Annif reads from our exports what it reads from the files that we imported. */
export async function confirmExports(scratch: string): Promise<void> {
  const folder = join(scratch, 'indexing-exports');
  const annif = await Annif.prepare(scratch, folder, STW_ECON);
  const project = join(folder, 'p.headword');
  const ours = new Headword(project, STW_ECON);
  await annif.loadVocabulary();
  await ours.loadVocabulary();

  const labels = await annif.read<Labels>();
  ok(Object.keys(labels).length > 0);
  for (const [extension, ...format] of [['ttl'], ['tsv', '--as=annif-tsv']]) {
    const path = join(folder, `exported.${extension}`);
    await ours.command('vocabulary', 'export', 'v', `--output=${path}`, '--language=en', ...format);
    await annif.loadVocabulary(path);
    deepStrictEqual(await annif.read<Labels>(), labels, `${path} differs`);
  }
  console.error(
    `  Annif loads the same ${Object.keys(labels).length} concepts from STW and from two exports of it`,
  );

  await ours.import('train');
  const expected = digest(await annif.read('train.jsonl'));
  deepStrictEqual(expected.length, recordsOf(STW_ECON, 'train').length);
  for (const [format, name] of [
    ['annif', 'exported'],
    ['annif-tsv', 'texts.tsv'],
  ] as const) {
    const path = join(folder, name);
    await exportCorpus(project, format, path);
    deepStrictEqual(digest(await annif.read(path)), expected, `${path} differs`);
  }
  console.error(
    `  Annif reads the same words and subjects from ${expected.length} documents and two exports of them`,
  );
}

async function exportCorpus(project: string, as: SubjectFormat, path: string): Promise<void> {
  const workbench = Workbench.open(project, {
    create: false,
    workerFile: join(import.meta.dirname, 'worker.js'),
  });
  try {
    const vocabularies = (await workbench.call('vocabulary.list', {})).map(({ id }) => id);
    await workbench.call('subjects.export', { set: { corpus: 'train' }, vocabularies, as, path });
  } finally {
    await workbench.close();
  }
}

/** A short-text file has no line breaks, and a folder has its own order. */
const digest = (documents: Omit<IndexedRecord, 'id'>[]): string[] =>
  documents.map(({ text, subjects }) => [subjects.toSorted(), text.match(/[\p{L}\p{N}]+/gu)].join()).sort();
