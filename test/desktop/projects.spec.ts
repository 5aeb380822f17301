import { existsSync, readFileSync, rmSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './desktop';

test('a file that is no project is refused untouched, and the open project stays open', async ({
  desktop,
}) => {
  const content = 'These are notes, and not a project.\n'.repeat(200);
  const notes = desktop.write('notes.headword', content);
  const page = await desktop.restart(notes);
  const problem = page.getByRole('alertdialog');
  await expect(problem).toContainText('not a Headword project');
  await desktop.button('OK').click();
  await desktop.openSample();

  await desktop.answerDialogs(notes);
  await desktop.menu('open');
  await expect(problem).toContainText('not a Headword project');
  await desktop.button('OK').click();
  // The dialog's name gains its extension, and so meets the same file.
  await desktop.answerDialogs(desktop.path('notes'));
  await desktop.menu('new');
  await expect(problem).toContainText('“notes.headword” already exists');
  await desktop.button('OK').click();

  expect(readFileSync(notes, 'utf8')).toBe(content);
  expect(await desktop.title()).toBe('Sample — Headword');
  await page.getByRole('slider', { name: 'How many keywords' }).press('Home');
  await expect(desktop.terms).toHaveCount(5);
});

test('recent projects outlast a restart, and a clean close leaves one file', async ({ desktop }) => {
  expect(await desktop.isMenuEnabled('import-files')).toBe(false);
  await desktop.newProject('First');
  await desktop.menu('close');
  await expect(desktop.button('Try the sample')).toBeVisible();
  expect(await desktop.title()).toBe('Headword');
  await desktop.newProject('Second');
  await desktop.startImport(desktop.write('note.txt', 'A short note on tides.'));
  await expect(desktop.report).toContainText('1 document added');
  const log = desktop.path('Second.headword-wal');
  expect(existsSync(log)).toBe(true);
  await desktop.app.close();
  expect(existsSync(log)).toBe(false);

  rmSync(desktop.path('First.headword'));
  const page = await desktop.launch();
  const recent = page.getByRole('region', { name: 'Recent projects' }).getByRole('listitem');
  await expect(recent).toHaveText([/^Second/, /^First not found/]);
  await desktop.expectAccessible();
  await desktop.button(/^First/).click();
  await expect(page.getByRole('alertdialog')).toContainText('There is no file at');
  await desktop.button('OK').click();
  expect(existsSync(desktop.path('First.headword'))).toBe(false);
  await desktop.button('Remove First from this list').click();
  await expect(recent).toHaveCount(1);

  const ways = [
    () => desktop.button(/^Second/).click(),
    () => desktop.drop(desktop.path('Second.headword')),
    () => desktop.launchAgain('Second.headword'),
    // As macOS tells of a double click.
    () =>
      desktop.app.evaluate(
        ({ app }, path) => app.emit('open-file', new Event('open-file'), path),
        desktop.path('Second.headword'),
      ),
    () =>
      desktop.app.evaluate(({ Menu }) =>
        Menu.getApplicationMenu()!.getMenuItemById('recent')!.submenu!.items[0].click(),
      ),
  ];
  for (const open of ways) {
    await open();
    await expect(page.getByRole('article')).toContainText('A short note on tides.');
    await desktop.menu('close');
    await expect(recent).toHaveCount(1);
  }
});

test('the window outlives the death of its worker process, and carries on in the same project', async ({
  desktop,
}) => {
  const { page } = desktop;
  await desktop.openSample();
  const before = await desktop.terms.allTextContents();
  await desktop.startImport(desktop.writeLongImport());
  await expect(page.getByRole('group', { name: 'long' })).toContainText(/[1-9][\d,]* documents/);
  const pid = await desktop.workbenchPid();
  process.kill(pid, 'SIGKILL');

  await expect(page.getByRole('alertdialog')).toContainText('most likely for lack of memory');
  await desktop.button('OK').click();
  await desktop.button('Keywords').click();
  await desktop.settled();
  await expect(desktop.terms).toHaveText(before);
  expect(await desktop.workbenchPid()).not.toBe(pid);
});

test('every way of leaving a project asks before it stops an import', async ({ desktop }) => {
  const { page } = desktop;
  const progress = page.getByRole('navigation').getByRole('group', { name: 'long' });
  const closeWindow = () =>
    desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await desktop.newProject('Other');
  await desktop.newProject('Long');
  const long = desktop.writeLongImport();
  await desktop.startImport(long);
  await expect(progress).toContainText(/[1-9][\d,]* documents/);

  // Pausing the worker keeps the import going for as long as the questions take.
  const pid = await desktop.workbenchPid();
  process.kill(pid, 'SIGSTOP');
  try {
    const asked = await desktop.answerQuestions('Keep importing');
    await desktop.answerDialogs(desktop.path('Third'));
    const ways = [
      () => desktop.menu('close'),
      () => desktop.menu('new'),
      () => desktop.menu('sample'),
      () => desktop.drop(desktop.path('Other.headword')),
      closeWindow,
      () => desktop.app.evaluate(({ app }) => app.quit()),
    ];
    for (const [index, leave] of ways.entries()) {
      await leave();
      await expect
        .poll(() => asked.jsonValue())
        .toEqual(Array(index + 1).fill('Stop importing into “long”?'));
    }
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  await expect(progress).toBeVisible();
  expect(await desktop.title()).toBe('Long — Headword');
  expect(existsSync(desktop.path('Third.headword'))).toBe(false);

  await desktop.answerQuestions('Stop importing');
  await desktop.menu('close');
  await desktop.button(/^Long/).click();
  await expect(page.getByRole('list', { name: 'Corpora' })).toContainText(/[1-9][\d,]* documents/);

  await desktop.startImport(long);
  await expect(progress).toBeVisible();
  await Promise.all([desktop.app.waitForEvent('close'), closeWindow()]);
  expect(existsSync(desktop.path('Long.headword-wal'))).toBe(false);
});
