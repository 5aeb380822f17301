import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, expect, test, type Page } from '@playwright/test';
import { lacksTestModel, TEST_MODEL_FOLDER } from '../support/neural-model';
import { DOCUMENT_COUNT, writeDocuments } from './documents';

const ROOT = join(import.meta.dirname, '../..');

let folder: string;
const at = (name: string) => join(folder, name);
const executable = () => at('app/headword-desktop');

// The newest archive from `npm run package`, unpacked where it can borrow nothing from the checkout.
test.beforeAll(() => {
  const [archive] = fs
    .globSync(join(ROOT, 'dist/*/*.tar.gz'))
    .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  expect(archive, 'Run `npm run package` first.').toBeDefined();
  folder = fs.mkdtempSync(join(tmpdir(), 'headword package '));
  fs.mkdirSync(at('app'));
  execFileSync('tar', ['-xzf', archive, '--strip-components=1', '-C', at('app')]);
});
test.afterAll(() => folder && fs.rmSync(folder, { recursive: true, force: true }));

const switches = () => [
  '--disable-gpu',
  `--user-data-dir=${at('user-data')}`,
  // Chromium's own sandbox cannot start as root.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** The fuses keep Playwright out of the main process, so it gets only the pages, and xdotool does the rest. */
async function launch(args: string[] = [], env = {}) {
  const child = spawn(executable(), [...switches(), '--remote-debugging-port=0', ...args], {
    cwd: folder,
    env: { ...process.env, HEADWORD_MODELS: at('models'), ...env },
  });
  const exited = once(child, 'exit');
  const app = { log: '', exited, kill: () => child.kill('SIGKILL') };
  running.push(app);
  child.stderr.on('data', (text) => (app.log += text));
  await expect.poll(() => app.log).toContain('DevTools listening on');
  const browser = await chromium.connectOverCDP(/DevTools listening on (\S+)/.exec(app.log)![1]);
  const [context] = browser.contexts();
  context.setDefaultTimeout(60_000);
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  await page.getByRole('main').waitFor();
  return Object.assign(app, { page });
}

const running: { kill: () => void; exited: Promise<unknown> }[] = [];
test.afterEach(() => Promise.all(running.splice(0).map((app) => (app.kill(), app.exited))));

/** Waits for a window with this title, and works its keyboard. */
const inWindow = (title: string, ...commands: string[]) =>
  promisify(execFile)(
    'xdotool',
    [
      'search',
      '--sync',
      '--onlyvisible',
      '--name',
      title,
      'windowfocus',
      '--sync',
      'sleep',
      '1',
      ...commands,
    ],
    { timeout: 60_000 },
  );

async function answerDialog(title: string, path: string) {
  await inWindow(title, 'key', '--window', '0', 'ctrl+a', 'type', '--window', '0', path);
  await inWindow(title, 'key', '--window', '0', 'alt+s');
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const terms = (page: Page) => page.getByRole('grid', { name: 'Keywords' }).locator('.term');
const goTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Project' }).getByRole('button', { name }).click();

async function drop(page: Page, path: string) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
}

test('its fuses are set, and so it takes no code from its environment', async () => {
  const wire = await getCurrentFuseWire(executable());
  const [off, on] = ['0', '1'].map((digit) => digit.charCodeAt(0));
  expect(wire).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
  });

  fs.writeFileSync(at('extra.cjs'), "require('node:fs').writeFileSync(`${__filename}.ran`, '');");
  const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: `--require "${at('extra.cjs')}"` };
  const app = await launch(['--inspect=0'], env);
  await button(app.page, 'Try the sample').click();
  await expect(terms(app.page).first()).toBeVisible();
  expect(fs.existsSync(at('extra.cjs.ran'))).toBe(false);
  expect(app.log).not.toContain('Debugger listening');
});

test('it carries its licence and the notices, and no second Node', () => {
  expect(fs.readdirSync(at('app/resources/app.asar.unpacked/node_modules'))).not.toContain('node');
  for (const [file, words] of Object.entries({
    'resources/LICENSE.txt': 'Headword',
    'resources/THIRD-PARTY-NOTICES.txt': 'better-sqlite3',
    'LICENSE.electron.txt': 'Electron',
    'LICENSES.chromium.html': 'Chromium',
  }))
    expect(fs.readFileSync(at(`app/${file}`), 'utf8').includes(words), file).toBe(true);
});

test('it makes a project, imports, selects keywords, and opens the project as a double click would', async () => {
  const project = at('My papers.headword');
  const first = await launch();
  const { page } = first;
  await button(page, /^New project/).click();
  await answerDialog('new project', project);
  await expect(page.getByRole('heading', { name: 'Add your first corpus' })).toBeVisible();
  await drop(page, writeDocuments(at('papers')));
  await button(page, 'Import').click();
  await expect(page.getByRole('region', { name: 'Import report' })).toContainText(
    `${DOCUMENT_COUNT} documents added`,
  );
  await button(page, 'Find keywords').click();
  await expect(terms(page).getByText('sphagnum moss', { exact: true })).toBeVisible();

  await inWindow('Headword$', 'key', '--window', '0', 'ctrl+w');
  await expect(button(page, 'Try the sample')).toBeVisible();
  await promisify(execFile)(executable(), [...switches(), pathToFileURL(project).href]);
  await expect(page.locator('.project-name strong')).toHaveText('My papers');

  await inWindow('Headword$', 'key', '--window', '0', 'ctrl+q');
  expect(await first.exited).toEqual([0, null]);
  const second = await launch([project]);
  await expect(second.page.locator('.project-name strong')).toHaveText('My papers');
});

test('it prints a PDF, and runs a neural model', async () => {
  const { page } = await launch();
  await button(page, 'Try the sample').click();
  await expect(terms(page).first()).toBeVisible();
  await goTo(page, 'Vocabularies');
  await page.getByRole('tab', { name: 'Publish' }).click();
  await button(page, 'Save as PDF…').click();
  await answerDialog('as PDF', at('thesaurus.pdf'));
  await expect(page.getByText('Saved thesaurus.pdf.')).toBeVisible();
  expect(fs.readFileSync(at('thesaurus.pdf'), 'latin1')).toMatch(/^%PDF-[^]*\/Dest/);

  expect(lacksTestModel(join(ROOT, 'out/cli')), 'The test model is needed.').toBe(false);
  fs.cpSync(TEST_MODEL_FOLDER, at('models/xenova--all-minilm-l6-v2'), { recursive: true });
  await goTo(page, 'Keywords');
  await button(page, /^Settings/).click();
  await page.getByLabel('Reference list').selectOption({ label: 'Vocabulary: Peatlands thesaurus' });
  await page.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).click();
  await expect(button(page, /^Representativeness 0\.\d\d/)).toBeVisible();
});
