import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { jsonLines, ROOT, test } from './desktop';

test('the page has no Node, runs no injected script, and reaches neither a server nor a file', async ({
  desktop,
}) => {
  const { page, app } = desktop;
  const requests: unknown[] = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const file = pathToFileURL(desktop.write('private.txt', 'private')).href;

  try {
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(
      await page.evaluate(() => [typeof require, typeof process, Object.keys(window.headword).sort()]),
    ).toEqual(['undefined', 'undefined', ['call', 'cancel', 'listen', 'pathOf']]);

    const outcome = await page.evaluate(
      async ({ url, file }) => {
        document.head.append(
          Object.assign(document.createElement('script'), { text: 'window.injected = 1' }),
        );
        // A string given to a timer is evaluated by the page, where the debugger's leave to use eval does not reach.
        setTimeout('window.injected = 2');
        await new Promise((resolve) => setTimeout(resolve, 50));
        const reaches = (address: string) =>
          fetch(address, { mode: 'no-cors' }).then(
            () => true,
            () => false,
          );
        return {
          injected: 'injected' in window,
          reached: [await reaches(url), await reaches(file)],
          opened: window.open(url) !== null,
          permission: await Notification.requestPermission(),
        };
      },
      { url, file },
    );
    expect(outcome).toEqual({
      injected: false,
      reached: [false, false],
      opened: false,
      permission: 'denied',
    });
    expect(desktop.faults.splice(0).join()).toContain('Content Security Policy');

    // The session refuses too, where no page's policy applies.
    expect(await app.evaluate(({ net }, url) => net.fetch(url).then(() => 'reached', String), url)).toContain(
      'ERR_BLOCKED_BY_CLIENT',
    );

    const prevented = await app.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, url);
    expect(prevented).toBe(true);
    expect(page.url()).toBe('headword://app/index.html');
    expect(app.windows()).toHaveLength(1);
    expect(requests).toEqual([]);
  } finally {
    server.close();
  }
});

test('the bridge refuses wrong calls, a path to write to, and any other window', async ({ desktop }) => {
  const call = (name: string, input: unknown) =>
    desktop.page.evaluate((request) => window.headword.call(request), { id: 'test', name, input });
  const refusal = (words: string) => ({
    failure: { kind: 'usage', message: expect.stringContaining(words) },
  });
  expect(await call('corpora.list', {})).toEqual(refusal('No project is open'));

  await desktop.openSample();
  const settings = { target: { corpus: 'Sample (synthetic)' } };
  const path = desktop.path('unasked.csv');
  expect(await call('corpora.list', {})).toMatchObject({ value: [{ name: 'Sample (synthetic)' }] });
  expect(await call('selection.run', { ...settings, lambda: 1 })).toEqual(refusal('above 0 and below 1'));
  expect(await call('constructor', {})).toEqual(refusal('no call named'));
  expect(await call('selection.export', { source: { settings }, path })).toEqual(refusal('no call named'));
  const save = {
    call: 'selection.export',
    input: { source: { settings }, path },
    title: 'Export',
    suggestedName: path,
    type: { name: 'CSV', extensions: ['csv'] },
  };
  expect(await call('files.save', { ...save, path })).toEqual(refusal('path'));
  await desktop.answerDialogs(null);
  expect(await call('files.save', save)).toEqual({ value: null });
  await desktop.answerDialogs(desktop.path('asked.csv'));
  expect(await call('files.save', save)).toMatchObject({ value: { path: desktop.path('asked.csv') } });
  expect(existsSync(path)).toBe(false);

  const fromOtherWindow = await desktop.app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('headword://app/index.html');
      const outcome = await other.webContents.executeJavaScript(
        "headword.call({ id: 'other', name: 'corpora.list', input: {} })",
      );
      other.destroy();
      return outcome;
    },
    join(ROOT, 'out/preload/index.cjs'),
  );
  expect(fromOtherWindow).toEqual(refusal('Only Headword’s window'));
});

test('markup in a document stays text', async ({ desktop }) => {
  const { page } = desktop;
  const markup = '<img src=x onerror="window.injected=1"><b>bold</b>';
  const records = ['north', 'south', 'west'].map((side) => ({
    id: side,
    title: `${markup} ${side}`,
    text: `We saw the lighthouse from the ${side}, ${markup} <script>window.injected=1</script>`,
    shelf: markup,
  }));
  await desktop.newProject('Markup');
  await desktop.startImport(desktop.write('markup.jsonl', jsonLines(records)));
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(records[0].title);
  await expect(page.locator('.reader-text')).toHaveText(records[0].text);
  await expect(page.getByRole('definition').last()).toHaveText(markup);
  await expect(page.locator('#root :is(img, b, script)')).toHaveCount(0);

  await desktop.button('Find keywords').click();
  await desktop.terms.getByText('lighthouse', { exact: true }).click();
  await expect(desktop.evidence.getByRole('list', { name: 'Passages' })).toContainText(markup);
  await expect(page.locator('#root :is(img, b, script)')).toHaveCount(0);
  expect(await page.evaluate(() => 'injected' in window)).toBe(false);
});
