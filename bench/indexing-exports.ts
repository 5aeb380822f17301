import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import { Annif } from './indexing-annif';
import { Headword } from './indexing-headword';
import { recordsOf, STW_ECON, type IndexedRecord } from './indexing-sets';
import type { Measurement } from './report';

/** Annif must read from our exports what it reads from the files that we imported. */
export async function benchIndexingExports(scratch: string): Promise<Measurement[]> {
  const folder = join(scratch, 'indexing-exports');
  const annif = await Annif.prepare(scratch, folder, STW_ECON);
  const ours = new Headword(join(folder, 'p.headword'), STW_ECON);
  const measurements: Measurement[] = [];

  const conceptsIn = async (path?: string): Promise<string[]> => {
    await annif.loadVocabulary(path);
    const labels = await annif.read<Record<string, string>>();
    // STW has two spaces in the labels of its categories, and our text files have one.
    return Object.entries(labels).map((entry) => entry.join(' ').replace(/\s+/g, ' '));
  };
  const concepts = await conceptsIn();
  await ours.loadVocabulary();
  for (const [extension, ...format] of [['tsv', '--as=annif-tsv'], ['ttl']]) {
    const path = join(folder, `exported.${extension}`);
    await ours.command('vocabulary', 'export', 'v', `--output=${path}`, '--language=en', ...format);
    const name = `Concepts of STW, with their labels, that Annif loads from our .${extension}`;
    measurements.push(agreement(name, await conceptsIn(path), concepts));
  }

  // A short-text file has no line breaks, so words are compared.
  const documentsIn = async (path: string): Promise<string[]> =>
    (await annif.read<Omit<IndexedRecord, 'id'>[]>(path)).map(({ text, subjects }) =>
      [subjects.toSorted(), text.normalize().match(/[\p{L}\p{N}]+/gu)].join(),
    );
  const documents = await documentsIn('train.jsonl');
  strictEqual(documents.length, recordsOf(STW_ECON, 'train').length);
  await ours.import('train');
  for (const [as, file, form] of [
    ['annif', 'exported', 'folder'],
    ['annif-tsv', 'texts.tsv', 'short texts'],
  ]) {
    const path = join(folder, file);
    await ours.command('export', 'train', '--vocabulary=v', `--as=${as}`, `--output=${path}`);
    const name = `Documents, with their words and subjects, that Annif reads from our ${form}`;
    measurements.push(agreement(name, await documentsIn(path), documents));
  }
  return measurements;
}

/** Anything extra counts against us too. */
function agreement(name: string, found: string[], expected: string[]): Measurement {
  const [ours, theirs] = [new Set(found), new Set(expected)];
  return {
    name,
    ours: ours.intersection(theirs).size - Math.max(0, found.length - expected.length),
    peer: theirs.size,
    peerName: 'from the imported file',
    unit: '',
    atLeast: 1,
  };
}
