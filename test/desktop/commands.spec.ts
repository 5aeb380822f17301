import { expect } from '@playwright/test';
import { test } from './desktop';
import { command } from './keyboard';

test('the palette goes to places and runs commands, and the list of shortcuts is true to the menu', async ({
  desktop,
}) => {
  const { page } = desktop;
  const dialog = page.getByRole('dialog');
  const options = dialog.getByRole('option');
  const run = (typed: string, first: string) => command(page, typed, first);

  await page.keyboard.press('ControlOrMeta+k');
  await expect(options.filter({ hasText: 'New Project' })).toContainText('Ctrl+N');
  // These need a project, or are not for the window to run.
  await expect(options.filter({ hasText: /Import Files|Trends|Paste|Developer/ })).toHaveCount(0);
  await page.keyboard.type('no such thing\n');
  await expect(dialog).toContainText('Nothing here has that name.');
  await page.keyboard.press('Escape');
  await run('op sam', 'Open Sample');
  await desktop.settled();

  await run('export', 'Export…');
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('Escape');
  await run('thes peat', 'Peatlands thesaurus');
  await expect(page.getByRole('tree')).toBeVisible();
  await run('history', 'History');
  await expect(page.getByRole('tab', { name: 'History' })).toHaveAttribute('aria-selected', 'true');

  await desktop.startImport(desktop.write('Étude.txt', 'Notes on the keeping of bees.'));
  await expect(desktop.report).toBeVisible();
  const corpus = page.getByRole('list', { name: 'Corpora' }).locator('[aria-current=true]');
  await run('sample corpus', 'Sample');
  await expect(corpus).toContainText('Sample');
  await run('etude', 'Étude');
  await expect(corpus).toContainText('Étude');

  await run('indexing', 'Indexing');
  await desktop.button('Review Peatland records').press('Enter');
  const subjects = page.getByRole('listbox', { name: 'Subjects' });
  await expect(subjects).toBeFocused();
  // A, R and S are keys of the desk.
  await run('short', 'Keyboard Shortcuts');
  await expect(dialog.getByRole('region', { name: 'On this screen' })).toContainText('AcceptA');
  const everywhere = dialog.getByRole('region', { name: 'Everywhere' });
  const keyed = await desktop.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!
      .items.flatMap(({ submenu }) => submenu!.items)
      .filter(({ role, accelerator }) => !role && accelerator)
      .map(({ label, accelerator }) => label.replace(/[&…]/g, '') + accelerator!.replace('CmdOr', '')),
  );
  expect(keyed).toContain('TrendsCtrl+3');
  for (const line of keyed) await expect(everywhere).toContainText(line);
  await desktop.expectAccessible();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(options.first()).toContainText('This screen');
  await desktop.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(subjects).toBeFocused();
  await expect(subjects.locator('.accepted, .rejected')).toHaveCount(0);

  await page.keyboard.press('ControlOrMeta+/');
  await expect(everywhere).toBeVisible();
  await page.keyboard.press('Escape');
  await run('zoom in', 'Zoom In');
  await expect.poll(() => page.evaluate('devicePixelRatio')).toBeGreaterThan(1);
  await run('bulk', 'Accept in bulk…');
  await expect(dialog.getByRole('slider')).toBeVisible();
});
