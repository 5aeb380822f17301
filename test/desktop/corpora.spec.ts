import { expect } from '@playwright/test';
import { jsonLines, SAMPLE, sampleRecords, test } from './desktop';

test('a collection dropped on the welcome screen becomes a project, and leads on to keywords', async ({
  desktop,
}) => {
  const { page } = desktop;
  await desktop.answerDialogs(desktop.path('Dropped'));
  await desktop.drop(SAMPLE);
  await expect(desktop.report).toContainText(`${sampleRecords.length} documents added to “records”`);
  expect(await desktop.title()).toBe('Dropped — Headword');

  // The last row is on a later page than the first.
  const grid = page.getByRole('grid', { name: 'Documents' });
  await expect(grid).toContainText(sampleRecords[0].title);
  await grid.press('End');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(sampleRecords.at(-1)!.title);
  expect(await grid.getByRole('row').count()).toBeLessThan(60);
  await desktop.expectAccessible();

  await desktop.button('Filter').click();
  await page.getByLabel('Add a filter').selectOption('date');
  await page.getByRole('dialog').getByRole('textbox').fill('last spring');
  await page.keyboard.press('Enter');
  await desktop.closeFlyout();
  await expect(page.getByRole('alert')).toContainText('“last spring” is not a date');
  await desktop.button('date: last spring').click();
  await desktop.button('Remove the filter on date').click();
  await page.getByLabel('Add a filter').selectOption('subject');
  await page
    .getByRole('dialog')
    .getByRole('checkbox', { name: /^Urban transport/ })
    .check();
  await desktop.closeFlyout();
  const matching = sampleRecords.filter(({ subject }) => subject === 'Urban transport').length;
  await expect(grid).toHaveAttribute('aria-rowcount', String(matching + 1));
  await desktop.button('Find their keywords').click();
  await expect(desktop.terms.filter({ hasText: /transport|bus/ }).first()).toBeVisible();

  await desktop.menu('corpora');
  await desktop.button('Corpus actions').click();
  await page.getByRole('menuitem', { name: 'Delete this corpus…' }).click();
  await desktop.button('Cancel').click();
  await expect(grid).toBeVisible();
  await desktop.button('Corpus actions').click();
  await page.getByRole('menuitem', { name: 'Delete this corpus…' }).click();
  await desktop.button('Delete').click();
  await expect(page.getByRole('heading', { name: 'Add your first corpus' })).toBeVisible();
  await desktop.menu('keywords');
  await expect(page.getByRole('heading', { name: 'Keywords come from a corpus' })).toBeVisible();
});

test('the reader shows a text however many fields it has, and all of two million characters', async ({
  desktop,
}) => {
  const { page } = desktop;
  await desktop.newProject('Exports');
  const fields = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`field ${n}`, `value ${n}`]));
  const record = { title: 'Tides', year: 2020, text: 'The harbour froze early this winter.', ...fields };
  await desktop.startImport(desktop.write('export.jsonl', jsonLines([record])));
  await expect(page.locator('.reader-text')).toBeInViewport();
  await expect(page.getByRole('columnheader')).toHaveText(['Title', 'Date', 'Words']);
  await page.getByText(/^\d+ fields$/).click();
  await expect(page.getByText('value 39')).toBeVisible();

  await desktop.startImport(desktop.write('minutes-1998.txt', 'The board met at noon.'));
  const grid = page.getByRole('grid', { name: 'Documents' });
  await expect(grid).toContainText('minutes-1998 The board met');
  await expect(page.getByRole('columnheader')).toHaveText(['Title', 'Words']);

  await desktop.startImport(desktop.write('scan.pdf', '%PDF-1.4'));
  await expect(desktop.report.getByRole('status')).toHaveText('No documents added to “scan”. 1 error.');
  await expect(grid).toContainText('minutes-1998');

  const text = `${'And so it went on, and so on.\n'.repeat(66_700)}At last we saw the lighthouse. We reached the lighthouse.`;
  expect(text.length).toBeGreaterThan(2_000_000);
  await desktop.startImport(desktop.write('voyage.txt', text));
  await expect(desktop.report).toContainText('1 document added');
  const shown = page.locator('.reader-text');
  await expect(shown).toBeVisible();
  expect(await shown.evaluate((element, expected) => element.textContent === expected, text)).toBe(true);

  await desktop.button('Find keywords').click();
  await desktop.terms.getByText('lighthouse').click();
  await desktop.evidence
    .getByRole('button', { name: /lighthouse/ })
    .first()
    .click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('1 of 2');
  await expect(page.locator('mark[aria-current]')).toBeInViewport();
  await desktop.button('Next occurrence').click();
  await expect(shown.locator('mark').last()).toHaveAttribute('aria-current', 'true');
});
