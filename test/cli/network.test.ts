import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { farmingKeywords } from '../support/indexing-data';
import { startLocalHub } from '../support/local-hub';
import { lacksTestModel, TEST_MODEL, TEST_MODEL_FOLDER } from '../support/neural-model';
import { SAMPLE, scratchFolder } from '../support/scratch';
import { commandIn, lines } from './headword';

const { folder, write, newProject, jsonLines } = scratchFolder();
const headword = commandIn(folder);

it.skipIf(lacksTestModel())('opens a connection only to download a model', async () => {
  const hub = await startLocalHub();
  const log = write('connections.log', '');
  vi.stubEnv('CONNECTIONS_LOG', log);
  vi.stubEnv('NODE_OPTIONS', `--require "${join(import.meta.dirname, '../support/log-connections.cjs')}"`);
  vi.stubEnv('HEADWORD_MODELS', join(folder, 'models'));
  vi.stubEnv('HF_ENDPOINT', hub.address);
  const logged = () => new Set(readFileSync(log, 'utf8').trim().split('\n'));

  const project = `--project=${newProject()}`;
  const records = farmingKeywords(20).map((record, i) => ({ ...record, date: `${2019 + (i % 2)}` }));
  const commands = [
    ['models', 'install', TEST_MODEL_FOLDER],
    ['models', 'list', '--format=jsonl'],
    ['import', jsonLines(records), '--corpus=c', '--language=en', project],
    ['vocabulary', 'import', join(SAMPLE, '../thesaurus.ttl'), '--name=v', project],
    ['select', 'c', project],
    ['trends', 'c', '--by=year', project],
    ['extract', 'c', project],
    ['train', 'c', '--model=m', '--method=kea', project],
    ['index', 'c', '--vocabulary=v', project],
    ['evaluate', 'c', '--method=tfidf', project],
    ['export', 'c', project],
  ];
  for (const command of commands) {
    const { code, out, err } = await headword(...command);
    expect(code, err).toBe(0);
    if (command[1] === 'list') expect(lines(out)[0]).toMatchObject({ name: TEST_MODEL, state: 'installed' });
  }
  const offered = (await headword('--help')).out.match(/(?<=^ {2})[a-z]+/gm);
  expect(new Set([...commands.map(([name]) => name), 'help'])).toEqual(new Set(offered));
  expect(logged()).toEqual(new Set(['watching a process', 'watching a thread']));

  expect(await headword('models', 'install', 'nobody/nothing')).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^error: .* has no model called/),
  });
  expect(logged()).toContain('connect');
  hub.close();
});
