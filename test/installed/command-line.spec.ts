import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { lacksTestModel, TEST_MODEL, TEST_MODEL_FOLDER } from '../support/neural-model';
import { DOCUMENT_COUNT, writeDocuments } from './documents';

const ROOT = join(import.meta.dirname, '../..');
const manifest = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Each Node, with the npm that comes with it. */
const NPM_OF = { 20: 10, 24: 11 };

/** Nothing that `npm run` adds may lead back to the checkout. */
const OUTSIDE = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|NODE$)/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

/** Runs programs in a folder, with `bin` first on PATH. It gives what they print, and throws if one fails. */
const shell =
  (cwd: string, bin: string[] = [], env = {}) =>
  (program: string, ...args: string[]) =>
    execFileSync(program, args, {
      cwd,
      env: { ...OUTSIDE, ...env, PATH: [...bin, OUTSIDE.PATH].join(delimiter) },
      encoding: 'utf8',
      stdio: 'pipe',
    });

let scratch: string;
test.beforeAll(() => void (scratch = fs.mkdtempSync(join(tmpdir(), 'headword-installed-'))));
test.afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

const newFolder = () => fs.mkdtempSync(join(scratch, 'a folder '));

function installNode(node: string, npm: number) {
  const folder = newFolder();
  fs.writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { node: true } }));
  shell(folder)('npm', 'install', '--no-audit', `node@${node}`, `npm@${npm}`);
  return join(folder, 'node_modules/.bin');
}

/** The two ways in docs/installing.md. Each gives the folder that holds the command. */
const WAYS = {
  'the tarball'(folder: string, node: string) {
    shell(ROOT)('npm', 'pack', '--pack-destination', folder);
    const tarball = `./headword-${manifest.version}.tgz`;
    shell(folder, [node])('npm', 'install', '--global', '--prefix', folder, '--no-audit', tarball);
    return join(folder, 'bin');
  },
  'a git URL'(folder: string, node: string) {
    const commit = shell(ROOT)('git', 'rev-parse', 'HEAD').trim();
    fs.writeFileSync(join(folder, 'package.json'), '{}');
    // npm 10 ignores allowScripts, and would download Electron.
    const run = shell(folder, [node], { ELECTRON_SKIP_BINARY_DOWNLOAD: '1' });
    run('npm', 'install', '--no-audit', `git+${pathToFileURL(ROOT)}#${commit}`);
    return join(folder, 'node_modules/.bin');
  },
};

for (const [version, npm] of Object.entries(NPM_OF))
  test.describe(`on Node ${version}`, () => {
    let node: string;
    test.beforeAll(() => void (node = installNode(version, npm)));

    for (const [way, install] of Object.entries(WAYS))
      test(`installed from ${way}, it runs every command`, () => {
        const command = join(install(newFolder(), node), 'headword');
        const home = join(dirname(fs.realpathSync(command)), '..');
        const work = newFolder();
        const env = { HEADWORD_MODELS: join(work, 'models') };
        const run = shell(work, [node], env);
        expect(run('node', '--version')).toMatch(`v${version}.`);
        expect(fs.readFileSync(join(home, 'LICENSE'), 'utf8')).toContain('MIT');
        expect(fs.readFileSync(join(home, 'out/cli/THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain('SQLite');

        const lines: string[] = [];
        const headword = (line: string, ...more: string[]) => {
          lines.push(line);
          return run(command, ...line.split(' '), ...more);
        };
        fs.cpSync(join(home, 'resources/sample'), work, { recursive: true });
        expect(headword('--version').trim()).toBe(manifest.version);
        useCorpora(headword, work);
        useVocabularies(headword);
        useTrainedModels(headword, work);
        useNeuralModels(headword, work);

        const commands = commandsOf((...words) => run(command, ...words, '--help'));
        expect(commands).toContain('vocabulary check');
        expect(commands.filter((name) => !lines.some((line) => line.startsWith(name)))).toEqual([]);
      });
  });

type Headword = (line: string, ...more: string[]) => string;

const P = '--project p.headword';
const rows = (jsonLines: string) =>
  jsonLines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Read from the help, so that a new command fails this check until it is tried here. */
function commandsOf(help: (...words: string[]) => string, words: string[] = []): string[] {
  const [, list = ''] = help(...words).split('\nCommands:');
  const names = list.match(/(?<=^ {2})(?!help\b)[\w-]+/gm);
  return names?.flatMap((name) => commandsOf(help, [...words, name])) ?? [words.join(' ')];
}

function useCorpora(headword: Headword, work: string) {
  writeDocuments(join(work, 'papers'));
  headword(`import papers ${P} --corpus papers`);
  expect(rows(headword(`export papers ${P} --format jsonl`))).toHaveLength(DOCUMENT_COUNT);
  expect(headword(`select papers ${P} --general`)).toContain('sphagnum moss');
  expect(headword('extract papers/fens.pdf')).toMatch(/sphagnum moss/i);

  headword('export records.jsonl --output records.xlsx');
  headword(`import records.xlsx ${P} --corpus sample`);
  expect(headword(`select sample ${P} --where subject=Beekeeping`)).toContain('colon');
  expect(headword(`trends sample ${P} --periods 2019..2022,2023..2025 --format csv`)).toContain('2023..2025');
}

function useVocabularies(headword: Headword) {
  headword(`vocabulary import thesaurus.ttl ${P} --name peat`);
  for (const syntax of ['rdf', 'jsonld']) {
    headword(`vocabulary export peat ${P} --output peat.${syntax}`);
    expect(headword(`vocabulary check peat.${syntax}`)).toContain('Fens');
  }
  expect(rows(headword(`vocabulary list ${P} --format jsonl`))).toMatchObject([{ concepts: 27 }]);
  expect(headword(`index papers ${P} --vocabulary peat`)).toContain('Raised bogs');
  headword(`export papers ${P} --vocabulary peat --suggest --threshold 0.01 --output papers.mrc`);
  expect(headword('export papers.mrc --format jsonl')).toContain('Raised bogs');
}

function useTrainedModels(headword: Headword, work: string) {
  // The sample has no keywords, so the last two words of each title stand in.
  const records = rows(fs.readFileSync(join(work, 'records.jsonl'), 'utf8')).map((record) =>
    JSON.stringify({ ...record, keywords: [record.title.split(' ').slice(-2).join(' ')] }),
  );
  fs.writeFileSync(join(work, 'keyed.jsonl'), records.join('\n'));
  headword(`import keyed.jsonl ${P} --corpus keyed`);
  headword(`train keyed ${P} --model first --method kea`);
  headword(`models export first ${P} --output first.model`);
  headword(`models import first.model ${P} --name second`);
  headword(`models delete first ${P}`);
  expect(rows(headword(`models list ${P} --format jsonl`))).toMatchObject([{ name: 'second' }]);
  expect(rows(headword(`evaluate keyed ${P} --model second --format jsonl`))[0].f1).toBeGreaterThan(0);
}

function useNeuralModels(headword: Headword, work: string) {
  expect(lacksTestModel(join(ROOT, 'out/cli')), 'The test model is needed.').toBe(false);
  const engines = () => fs.readdirSync(join(work, 'models')).filter((name) => name.includes('onnxruntime'));
  // A folder brings no engine, which leaves the WebAssembly one. A download brings the native one.
  for (const [source, engineCount] of [
    [TEST_MODEL_FOLDER, 0],
    [TEST_MODEL, 1],
  ] as const) {
    headword('models install', source);
    expect(engines()).toHaveLength(engineCount);
    expect(headword(`extract papers ${P} --method embedrank`)).toMatch(/sphagnum moss/i);
    headword(`models clear-cache ${P}`);
    headword('models remove all-MiniLM-L6-v2');
  }
}
