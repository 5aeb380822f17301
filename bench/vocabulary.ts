import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import { inFreshProcess, installPython, median } from './measuring';
import type { Measurement } from './report';
import { askPeer, confirmPublishing, confirmRoundTrips, VOCABULARIES } from './vocabulary-peers';
import type { Action, VocabularyRun } from './vocabulary-run';

interface Parse {
  seconds: number;
  megabytes: number;
  triples: number;
}

const LARGE = join(VOCABULARIES, 'gtaa-2010.ttl.gz');
const SMALL = join(VOCABULARIES, 'unesco.ttl.gz');
const ROUNDS = 3;
/** The usual bound, in seconds, on a response that feels instant. */
const INSTANT = 0.1;
const ACTIONS: Record<Action, string> = {
  search: 'A keystroke of search',
  expand: 'Expanding a node',
  edit: 'Saving an edit',
};

/** Import, checks and editing on 171,990 concepts, against rdflib and against 4,414 concepts. */
export async function benchVocabulary(scratch: string): Promise<Measurement[]> {
  const python = await installPython(join(scratch, 'rdf-venv'), ['rdflib==7.6.0', 'skosify==2.3.0']);
  await confirmPublishing(python, scratch);
  await confirmRoundTrips(python, scratch);

  const parses: Parse[] = [];
  const larges: VocabularyRun[] = [];
  const smalls: VocabularyRun[] = [];
  // In turn, so that a busy spell on the machine slows both sides.
  for (let round = 0; round < ROUNDS; round++) {
    parses.push(await askPeer(python, 'parse', LARGE));
    larges.push(await inFreshProcess('vocabulary-run.js', LARGE, join(scratch, `large-${round}.headword`)));
    smalls.push(await inFreshProcess('vocabulary-run.js', SMALL, join(scratch, `small-${round}.headword`)));
    strictEqual(larges[round].triples, parses[round].triples);
  }

  type Read = (run: VocabularyRun) => number;
  const large = (read: Read): number => median(larges.map(read));
  const small = (read: Read): number => median(smalls.map(read));
  const both = (read: Read): string =>
    `${large(read).toFixed(2)} s on GTAA, ${small(read).toFixed(2)} s on UNESCO`;
  console.error(`  first opening, to the tree's first page: ${both((run) => run.open)}`);
  console.error(`  first search, which builds the index: ${both((run) => run.firstSearch)}`);
  for (const action of Object.keys(ACTIONS) as Action[])
    console.error(`  the slowest ${action}: ${both((run) => run.slowest[action])}`);
  console.error(`  rdflib's peak memory: ${median(parses.map((parse) => parse.megabytes)).toFixed(0)} MB`);

  const importing = { peer: large((run) => run.import), peerName: 'its import', unit: 's' } as const;
  return [
    {
      name: 'Importing GTAA',
      ours: importing.peer,
      peer: median(parses.map((parse) => parse.seconds)),
      peerName: 'rdflib parsing it',
      unit: 's',
      atMost: 1 / 3,
    },
    {
      name: 'Importing GTAA, peak memory',
      ours: Math.max(...larges.map((run) => run.importMegabytes)),
      peer: 1000,
      peerName: 'the limit',
      unit: 'MB',
      atMost: 1,
    },
    { name: 'All checks on GTAA', ours: large((run) => run.checks), ...importing, atMost: 1 },
    { name: 'GTAA again, as a new edition', ours: large((run) => run.reimport), ...importing, atMost: 1.5 },
    ...(Object.entries(ACTIONS) as [Action, string][]).flatMap(([action, name]): Measurement[] => [
      {
        name: `${name} in GTAA`,
        ours: large((run) => run.typical[action]),
        peer: small((run) => run.typical[action]),
        peerName: 'in UNESCO',
        unit: 's',
        atMost: 2,
      },
      {
        name: `${name}, 95th percentile in the slower of the two`,
        ours: Math.max(...[large, small].map((size) => size((run) => run.slow[action]))),
        peer: INSTANT,
        peerName: 'what feels instant',
        unit: 's',
        atMost: 1,
      },
    ]),
  ];
}
