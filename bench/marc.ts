import { deepStrictEqual, strictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Project } from '../src/project/project';
import { Workbench } from '../src/workbench/workbench';
import { installPython, PROJECT, run } from './measuring';
import type { Measurement } from './report';

const FILES = ['marc-books.mrc', 'marc-many-scripts.mrc', 'marc8.mrc', 'marcxml.xml'];
const FORMATS = { marc: 'mrc', marcxml: 'xml' } as const;
/** Letters of two, three and four bytes, and the marks that XML escapes. */
const ADDED = ['Forêts', '𠮷野の森', 'Bogs & <fens>'].map((label, i) => ({
  label,
  uri: `https://example.org/${i}`,
}));

interface PeerRecord {
  leader: string;
  /** A tag, and then a control field's text, or indicators and each subfield after its code. */
  fields: string[][];
}

/** Every record of each real file gains three subjects. pymarc then reads the file and our exports of it. */
export async function benchMarc(scratch: string): Promise<Measurement[]> {
  const python = await installPython(join(scratch, 'pymarc'), ['pymarc==5.4.0']);
  const read = async (path: string): Promise<PeerRecord[]> =>
    JSON.parse((await run(python, [join(PROJECT, 'bench/marc.py'), path])).stdout) as PeerRecord[];
  const counts = { records: 0, fields: 0, marc: 0, marcxml: 0 };
  for (const file of FILES) {
    const source = join(PROJECT, '../shared/data/records', file);
    const originals = await read(source);
    counts.records += originals.length;
    counts.fields += originals.flatMap(({ fields }) => fields).length;
    const stem = join(scratch, file);
    await indexAndExport(source, stem);
    for (const as of ['marc', 'marcxml'] as const) {
      const exported = await read(`${stem}.${FORMATS[as]}`);
      strictEqual(exported.length, originals.length, `${file} as ${as} has another number of records`);
      for (const [i, original] of originals.entries())
        counts[as] += countUnchanged(original, exported[i], `record ${i + 1} of ${file} as ${as}`);
    }
  }
  return (['marc', 'marcxml'] as const).map((as) => ({
    name: `Fields of ${counts.records} records that pymarc finds unchanged in our .${FORMATS[as]}`,
    ours: counts[as],
    peer: counts.fields,
    peerName: 'in the imported files',
    unit: '',
    atLeast: 1,
  }));
}

async function indexAndExport(source: string, stem: string): Promise<void> {
  const path = `${stem}.headword`;
  const workbench = Workbench.open(path, {
    create: true,
    workerFile: join(import.meta.dirname, 'worker.js'),
  });
  const project = Project.write(path, false);
  try {
    writeFileSync(`${stem}.tsv`, ADDED.map(({ uri, label }) => `<${uri}>\t${label}\n`).join(''));
    const { vocabulary } = await workbench.call('vocabulary.import', { path: `${stem}.tsv`, name: 'Woods' });
    await workbench.call('corpora.import', { paths: [source], corpus: 'records' });
    const set = { corpus: 'records' };
    for (const document of await workbench.call('documents.numbers', { set }))
      for (const { uri } of ADDED)
        project.assignments.decide(vocabulary.id, document, {
          concept: uri,
          verdict: 'accepted',
          inBulk: false,
          score: 0.5,
          suggestedBy: 'label matching',
          decidedBy: 'the benchmark',
          at: '2026-01-15T12:00:00.000Z',
        });
    for (const as of ['marc', 'marcxml'] as const) {
      const target = { as, path: `${stem}.${FORMATS[as]}` };
      await workbench.call('subjects.export', { set, vocabularies: [vocabulary.id], ...target });
    }
  } finally {
    project.close();
    await workbench.close();
  }
}

/** Counts the original's fields that are the same and in the same place. Throws unless the new ones are right. */
function countUnchanged(original: PeerRecord, exported: PeerRecord, which: string): number {
  const subjects = exported.fields.filter((field) => ADDED.some(({ uri }) => field.includes(`0${uri}`)));
  const notes = exported.fields.filter(([tag, , , name]) => tag === '883' && name.startsWith('aHeadword'));
  deepStrictEqual(
    subjects.map((field) => field.toSpliced(2, 1)),
    ADDED.map(({ uri, label }) => ['650', ' 7', `a${label}`, '2local', `0${uri}`]),
    which,
  );
  const linkOf = (field: string[]): string => field[2];
  deepStrictEqual(notes.map(linkOf), subjects.map(linkOf), which);
  const described = ({ leader }: PeerRecord): string => leader.slice(5, 9) + leader.slice(17, 20);
  deepStrictEqual([described(exported), exported.leader[9]], [described(original), 'a'], which);

  const rest = exported.fields.filter((field) => !subjects.includes(field) && !notes.includes(field));
  strictEqual(rest.length, original.fields.length, which);
  // pymarc composes the accents of MARC-8, and we keep them apart, as MARC 21 has them.
  const isMarc8 = original.leader[9] !== 'a';
  const comparable = (field: string[]): string[] => (isMarc8 ? field.map((part) => part.normalize()) : field);
  return original.fields.filter((field, i) => {
    const isSame = isDeepStrictEqual(comparable(rest[i]), comparable(field));
    if (!isSame) console.error(`  In ${which}, ${JSON.stringify(field)} became ${JSON.stringify(rest[i])}`);
    return isSame;
  }).length;
}
