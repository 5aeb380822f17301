import { ok, strictEqual } from 'node:assert';
import { join } from 'node:path';
import { Annif } from './indexing-annif';
import { Headword } from './indexing-headword';
import { chosenSets, recordsOf, writeLines, type IndexingSet, type Suggested } from './indexing-sets';
import { median, seconds } from './measuring';
import type { Measurement } from './report';

const ROUNDS = 3;
const SHORT_RECORDS = 15_000;
const MEMORY = { peer: 1500, peerName: 'the limit', unit: 'MB', atMost: 1 } as const;

export async function benchIndexingSpeed(scratch: string): Promise<Measurement[]> {
  const [set] = chosenSets();
  const folder = join(scratch, 'indexing-speed');
  const annif = await Annif.prepare(scratch, folder, set);
  const loaded = new Headword(join(folder, 'vocabulary.headword'), set);
  const loading = [await seconds(() => loaded.loadVocabulary()), await seconds(() => annif.loadVocabulary())];
  console.error(
    `  Loading the vocabulary: ${loading[0].toFixed(1)} s, and ${loading[1].toFixed(1)} s for Annif`,
  );

  const documents = recordsOf(set, 'test').length;
  const confirm = (suggested: Suggested[]): void => {
    strictEqual(suggested.length, documents);
    ok(suggested.some(({ subjects }) => subjects.length > 0));
  };
  const ours = loaded.copy(join(folder, 'trained.headword'));
  // Annif's training is too slow to be run more than once, and slow enough for once to do.
  const training = [
    await seconds(() => ours.import('train').then(() => ours.train('ranker'))),
    await seconds(() => annif.train('mllm')),
  ];
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) {
    rounds.push([
      await seconds(() => ours.indexFile('ranker').then(confirm)),
      // Annif gets the quicker of its two ways.
      Math.min(
        await seconds(() => annif.index('mllm').then(confirm)),
        await seconds(() => annif.evaluate('mllm')),
      ),
    ]);
  }
  const suggesting = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const megabytes = Math.max(loaded.megabytes, ours.megabytes);
  return [
    ...Object.entries({ Training: training, Suggesting: suggesting }).map(
      ([work, [own, peer]]): Measurement => ({
        name: `${work} on ${set.name}, from raw text`,
        ours: own,
        peer,
        peerName: 'Annif MLLM',
        unit: 's',
        atMost: 1 / 4,
      }),
    ),
    { name: 'Peak memory for those and for loading the vocabulary', ours: megabytes, ...MEMORY },
    await trainOnShortRecords(folder, loaded, set),
  ];
}

/**
 * The training texts are cut into passages of one length, so no text is used twice. Each gets three of its document's
 * subjects, in turn, and the three best label matches in the passage, which bring in thousands more concepts.
 */
async function trainOnShortRecords(folder: string, loaded: Headword, set: IndexingSet): Promise<Measurement> {
  const documents = recordsOf(set, 'train').map(({ text, subjects }) => ({
    words: text.split(/\s+/),
    subjects,
  }));
  const length = Math.floor(documents.reduce((sum, { words }) => sum + words.length, 0) / SHORT_RECORDS);
  const passages = documents
    .flatMap(({ words, subjects }) =>
      Array.from({ length: Math.ceil(words.length / length) }, (_, i) => ({
        text: words.slice(i * length, (i + 1) * length).join(' '),
        subjects: [0, 1, 2].map((n) => subjects[(i + n) % subjects.length]),
      })),
    )
    .filter(({ text }) => text !== '')
    .slice(0, SHORT_RECORDS)
    .map((passage, i) => ({ id: String(i), ...passage }));
  strictEqual(passages.length, SHORT_RECORDS);

  const matching = loaded.copy(join(folder, 'matching.headword'));
  await matching.import('test', writeLines(join(folder, 'passages.jsonl'), passages));
  for (const { id, subjects } of await matching.index('labels')) {
    const passage = passages[Number(id)];
    passage.subjects = [...new Set([...passage.subjects, ...subjects.slice(0, 3).map(({ uri }) => uri)])];
  }

  const ours = loaded.copy(join(folder, 'short.headword'));
  const file = writeLines(join(folder, 'short.jsonl'), passages);
  const took = await seconds(() => ours.import('train', file).then(() => ours.train('ranker')));
  const concepts = new Set(passages.flatMap(({ subjects }) => subjects)).size;
  console.error(
    `  Training on short records of ${length} words, with ${concepts} concepts: ${took.toFixed(1)} s`,
  );
  return { name: 'Peak memory for training on 15,000 short records', ours: ours.megabytes, ...MEMORY };
}
