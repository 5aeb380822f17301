import { ok, strictEqual } from 'node:assert';
import { createReadStream, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Lexicon } from '../src/core/text/lexicon';
import { Project } from '../src/project/project';
import { parseLines, type Suggested } from './indexing-sets';
import { measureCommand, type Usage } from './measuring';
import type { Measurement } from './report';
import { ABSTRACTS, ACM, CORPUS, corpusProject, inFigures, MEMORY_LIMIT } from './scale-inputs';

const KEYWORDS = 500;

function differentWords(path: string): number {
  const lexicon = new Lexicon();
  const project = Project.snapshot(path);
  project.analyses.updateLexicon(lexicon);
  project.close();
  return lexicon.size;
}

async function confirmSubjects(path: string, count: number): Promise<void> {
  let [documents, indexed] = [0, 0];
  for await (const line of createInterface(createReadStream(path))) {
    documents++;
    if ((JSON.parse(line) as Suggested).subjects.length > 0) indexed++;
  }
  strictEqual(documents, count);
  ok(indexed > count / 2);
  rmSync(path);
}

async function workOn(scratch: string, count: number): Promise<Record<string, Usage>> {
  const { project, importing } = await corpusProject(scratch, count);
  const command = (...args: string[]): ReturnType<typeof measureCommand> =>
    measureCommand(...args, `--project=${project}`);
  const select = async (method: string): Promise<Usage> => {
    const options = ['--where=category=cs.CL', `--method=${method}`, `-k${KEYWORDS}`, '--format=jsonl'];
    const selecting = await command('select', CORPUS, ...options);
    strictEqual(parseLines(selecting.stdout).length, KEYWORDS);
    return selecting;
  };
  const output = join(scratch, 'subjects.jsonl');
  await command('vocabulary', 'import', ACM, '--name=ACM');
  const steps = {
    Importing: importing,
    'Selecting for cs.CL from': await select('kl-mm'),
    'Selecting with `pr` from': await select('pr'),
    Indexing: await command('index', CORPUS, '--vocabulary=ACM', `--output=${output}`),
  };
  await confirmSubjects(output, count);

  const size = `${inFigures(differentWords(project))} different words, ${(statSync(project).size / 1e6).toFixed(0)} MB`;
  console.error(`  ${inFigures(count)} abstracts: ${size}`);
  for (const [step, { cpuSeconds, megabytes }] of Object.entries(steps))
    console.error(
      `    ${step} them: ${cpuSeconds.toFixed(1)} s of processor time, ${megabytes.toFixed(0)} MB`,
    );
  return steps;
}

/** Importing, selecting and indexing as commands, against a tenth of the abstracts. */
export async function benchScaleCorpus(scratch: string): Promise<Measurement[]> {
  const few = await workOn(scratch, ABSTRACTS.few);
  const many = await workOn(scratch, ABSTRACTS.many);
  return Object.entries(many).flatMap(([step, { seconds, megabytes }]): Measurement[] => {
    const name = `${step} ${inFigures(ABSTRACTS.many)} abstracts`;
    return [
      {
        name,
        ours: seconds,
        peer: few[step].seconds,
        peerName: inFigures(ABSTRACTS.few),
        unit: 's',
        atMost: 12,
      },
      { name: `${name}, peak memory`, ours: megabytes, ...MEMORY_LIMIT },
    ];
  });
}
