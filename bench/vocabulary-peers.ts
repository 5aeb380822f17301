import { deepStrictEqual, ok } from 'node:assert';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workbench } from '../src/workbench/workbench';
import { PROJECT, run } from './measuring';

export const VOCABULARIES = join(PROJECT, '../shared/data/vocabularies');
const SAMPLE = join(PROJECT, 'resources/sample/thesaurus.ttl');
const EXTENSIONS = ['ttl', 'rdf', 'nt', 'jsonld'];
const BASE = 'http://example.org/base/';

/** Each fault that is planted, after the words in which Skosify must report it. */
const PLANTED = {
  'Hierarchy cycle': '<x:a> skos:broader <x:b> . <x:b> skos:broader <x:a> .',
  'Redundant hierarchical': '<x:c> skos:broader <x:d>, <x:e> . <x:d> skos:broader <x:e> .',
  'broaderTransitive and skos:related': '<x:d> skos:related <x:e> .',
  'loose concept': '<x:f> a skos:Concept .',
  'more than one prefLabel': '<x:a> a skos:Concept ; skos:prefLabel "one"@en, "two"@en .',
  'as both prefLabel and altLabel': '<x:b> a skos:Concept ; skos:prefLabel "b"@en ; skos:altLabel "b"@en .',
  'Stripping whitespace': '<x:c> a skos:Concept ; skos:prefLabel " c"@en .',
  'Setting default language': '<x:d> a skos:Concept ; skos:prefLabel "d" .',
};

export async function askPeer<Answer>(python: string, ...args: string[]): Promise<Answer> {
  return JSON.parse((await run(python, [join(PROJECT, 'bench/vocabulary.py'), ...args])).stdout) as Answer;
}

async function importAndExport(
  file: string,
  stem: string,
  extensions: string[],
  publish: boolean,
): Promise<string[]> {
  const workerFile = join(import.meta.dirname, 'worker.js');
  const workbench = Workbench.open(`${stem}.headword`, { create: true, workerFile });
  try {
    const { vocabulary } = await workbench.call('vocabulary.import', {
      path: file,
      name: 'Read',
      base: BASE,
    });
    const paths = extensions.map((extension) => `${stem}.${extension}`);
    for (const path of paths)
      await workbench.call('vocabulary.export', { vocabulary: vocabulary.id, path, publish });
    return paths;
  } finally {
    await workbench.close();
  }
}

/** Throws unless rdflib finds the graph of each published file in each of its exports. */
export async function confirmRoundTrips(python: string, scratch: string): Promise<void> {
  const [names, ...rows] = readFileSync(join(VOCABULARIES, 'expected.tsv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const files = rows.filter((cells) => cells[names.indexOf('concepts')] !== '0').map(([file]) => file);
  for (const [i, file] of files.entries()) {
    const original = join(VOCABULARIES, file);
    const exports = await importAndExport(original, join(scratch, `export-${i}`), EXTENSIONS, false);
    deepStrictEqual(await askPeer(python, 'differing', BASE, original, ...exports), [], `${file} differs`);
  }
  console.error(
    `  rdflib reads the same graph from ${files.length} files and their ${EXTENSIONS.length} exports each`,
  );
}

/** Throws unless Skosify passes the published sample, and fails it once faults are planted. */
export async function confirmPublishing(python: string, scratch: string): Promise<void> {
  const [published] = await importAndExport(SAMPLE, join(scratch, 'published'), ['ttl'], true);
  deepStrictEqual(await askPeer(python, 'faults', published), []);

  appendFileSync(published, Object.values(PLANTED).join('\n'));
  const reported = (await askPeer<string[]>(python, 'faults', published)).join('\n');
  for (const words of Object.keys(PLANTED)) ok(reported.includes(words), `Skosify missed: ${words}`);
  console.error(
    `  Skosify finds no fault in the published sample, and all ${Object.keys(PLANTED).length} that are then planted in it`,
  );
}
