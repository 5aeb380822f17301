import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import AxeBuilder from '@axe-core/playwright';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';

export const ROOT = join(import.meta.dirname, '../..');
export const SAMPLE = join(ROOT, 'resources/sample/records.jsonl');

export const LONG_IMPORT = 60_000;
export const sampleRecords: { title: string; date: string; subject: string }[] = readFileSync(SAMPLE, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** The real app, with a temporary folder for its settings and for the test's files. */
export class Desktop {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'headword-desktop-')));
  /** Uncaught errors and console errors, which include whatever the security policy refuses. */
  faults: string[] = [];
  /** For the next launch. */
  env: Record<string, string> = {};
  app!: ElectronApplication;
  page!: Page;

  private get args() {
    // Chromium's own sandbox cannot start as root.
    const switches = ['--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
    return [...switches, `--user-data-dir=${this.path('user-data')}`, ROOT];
  }

  async launch(...args: string[]) {
    this.app = await _electron.launch({
      args: [...this.args, ...args],
      env: { ...process.env, HEADWORD_MODELS: this.path('models'), ...this.env },
    });
    this.page = await this.app.firstWindow();
    this.page.on('pageerror', (error) => this.faults.push(error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    await this.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setContentSize(1280, 720),
    );
    await this.page.getByRole('main').or(this.page.getByRole('alertdialog')).first().waitFor();
    return this.page;
  }

  /** Starts a second copy in the test's folder, and waits for it to hand over and exit. */
  async launchAgain(...args: string[]) {
    const electron = await this.app.evaluate(() => process.execPath);
    await promisify(execFile)(electron, [...this.args, ...args], { cwd: this.folder, timeout: 60_000 });
  }

  async restart(...args: string[]) {
    await this.app.close();
    return this.launch(...args);
  }

  async dispose() {
    // A test that fails during an import would otherwise wait on a question.
    if (this.page?.isClosed() === false) await this.answerQuestions('Stop importing');
    await this.app?.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  path(name: string) {
    return join(this.folder, name);
  }

  write(name: string, content: string | Uint8Array) {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  /** Answers native dialogs from now on. Null cancels them. */
  answerDialogs(path: string | null) {
    return this.app.evaluate(({ dialog }, path) => {
      const canceled = path === null;
      dialog.showSaveDialog = async () => ({ canceled, filePath: path ?? '' });
      dialog.showOpenDialog = async () => ({ canceled, filePaths: canceled ? [] : [path] });
    }, path);
  }

  /** Presses this button in native message boxes from now on. The handle lists what they asked. */
  answerQuestions(button: string) {
    return this.app.evaluateHandle(({ dialog }, button) => {
      const asked: string[] = [];
      dialog.showMessageBox = async (...args: unknown[]) => {
        const { message, buttons } = args.at(-1) as { message: string; buttons: string[] };
        asked.push(message);
        return { response: buttons.indexOf(button), checkboxChecked: false };
      };
      return asked;
    }, button);
  }

  async menu(id: string) {
    await expect.poll(() => this.isMenuEnabled(id)).toBe(true);
    await this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id);
  }

  isMenuEnabled(id: string) {
    return this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.enabled, id);
  }

  title() {
    return this.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle());
  }

  /** Drags real files from outside onto the window. */
  async drop(...files: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', {
        type,
        x: 600,
        y: 400,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await session.detach();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** The keywords in view, in order. */
  get terms() {
    return this.page.getByRole('grid', { name: 'Keywords' }).locator('.term');
  }

  get evidence() {
    return this.page.getByRole('complementary', { name: 'Evidence' });
  }

  get report() {
    return this.page.getByRole('region', { name: 'Import report' });
  }

  /** Waits until the list is the one for the current settings. */
  async settled() {
    await expect(this.button('Export')).toBeEnabled({ timeout: 60_000 });
  }

  /** Exports from a menu to a file in the test's folder, and gives its bytes. */
  async exportAs(menu: string, item: string, name: string) {
    await this.answerDialogs(this.path(name));
    await this.button(menu).click();
    await this.page.getByRole('menuitem', { name: item }).click();
    await expect(this.page.getByText(`Exported to ${name}.`)).toBeVisible({ timeout: 30_000 });
    return readFileSync(this.path(name));
  }

  async closeFlyout() {
    await this.page.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).click();
    await expect(this.page.getByRole('dialog')).toHaveCount(0);
  }

  async openSample() {
    await this.button('Try the sample').click();
    await this.settled();
  }

  async newProject(name: string) {
    await this.answerDialogs(this.path(name));
    await this.menu('new');
    await expect(this.page.locator('.project-name strong')).toHaveText(name);
    await expect(this.page.getByRole('heading', { name: 'Add your first corpus' })).toBeVisible();
  }

  async startImport(path: string) {
    await this.answerDialogs(path);
    await this.menu('import-files');
    await this.button('Import').click();
  }

  /** The process that does the open project's work. */
  async workbenchPid() {
    const processes = await this.app.evaluate(({ app }) => app.getAppMetrics());
    const hosts = processes.filter(({ name }) => name === 'Headword workbench');
    expect(hosts).toHaveLength(1);
    return hosts[0].pid;
  }

  /** A file whose import lasts long enough to be interrupted. */
  writeLongImport() {
    const records = Array.from({ length: LONG_IMPORT }, (_, id) => ({
      ...sampleRecords[id % sampleRecords.length],
      id,
    }));
    return this.write('long.jsonl', jsonLines(records));
  }

  /** With HEADWORD_SCREENSHOT=1, retakes a picture for the manual: a .webp or .png file of docs/images. */
  async illustrate(name: string) {
    if (!process.env.HEADWORD_SCREENSHOT) return;
    await this.page.emulateMedia({ colorScheme: 'light' });
    // Hidden rather than dismissed, which would move the focus.
    await this.page
      .locator('.toast')
      .evaluateAll((toasts) => toasts.forEach(({ style }) => (style.visibility = 'hidden')));
    await this.page.mouse.move(0, 0);
    await expect(this.page.locator('[data-stale]')).toHaveCount(0);
    // A picture must not show where its maker keeps files.
    for (const folder of [this.folder, dirname(ROOT), 'shared/data']) {
      await expect(this.page.locator('body')).not.toContainText(folder, { useInnerText: true });
    }
    // Playwright's screenshot settles animations, but cannot write WebP, which is a third of the size.
    let image = await this.page.screenshot({ animations: 'disabled' });
    if (name.endsWith('.webp')) {
      const session = await this.page.context().newCDPSession(this.page);
      const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
      await session.detach();
      image = Buffer.from(data, 'base64');
    }
    await this.page
      .locator('.toast')
      .evaluateAll((toasts) => toasts.forEach(({ style }) => (style.visibility = '')));
    expect(image.length).toBeLessThan(300_000);
    writeFileSync(join(ROOT, 'docs/images', name), image);
  }

  /** Fails on a serious or critical finding, in light or in dark. */
  async expectAccessible(within?: string) {
    // What waits to be replaced is dimmed on purpose.
    await expect(this.page.locator('[data-stale]')).toHaveCount(0);
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      // Loading axe again, and describing every element that passes, would take longer than the checks.
      const axeSource = (await this.page.evaluate('"axe" in window')) ? ';' : undefined;
      // Electron cannot open the second page that axe's usual mode needs.
      const axe = new AxeBuilder({ page: this.page, axeSource }).setLegacyMode();
      axe.options({ resultTypes: ['violations'] });
      if (within) axe.include(within);
      // Only colours differ between the two.
      if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
      // React Aria's spoken announcement of a busy button outlives the button that it names.
      const { violations } = await axe.exclude('[data-live-announcer]').analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(
        serious.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        ),
      ).toEqual([]);
    }
  }
}

export const test = base.extend<{ desktop: Desktop }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  desktop: async ({}, use) => {
    const desktop = new Desktop();
    try {
      await desktop.launch();
      await use(desktop);
      expect(desktop.faults).toEqual([]);
    } finally {
      await desktop.dispose();
    }
  },
});

export const jsonLines = (records: object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');
