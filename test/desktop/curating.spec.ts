import { expect } from '@playwright/test';
import { jsonLines, sampleRecords, test, type Desktop } from './desktop';

async function choose(desktop: Desktop, menu: string | RegExp, item: string) {
  await desktop.button(menu).click();
  await desktop.page.getByRole('menuitem', { name: item }).click();
}

test('documents are edited, merged and deleted, and it is all undone after a restart', async ({
  desktop,
}) => {
  let { page } = desktop;
  const [first, second, third] = sampleRecords;
  const copies = [
    { ...first, id: 'copy-1', title: first.title.toUpperCase(), shelf: '<script>' },
    { ...second, id: 'copy-2' },
    { ...third, id: 'copy-3' },
  ];
  await desktop.newProject('Tidy');
  await desktop.startImport(
    desktop.write('papers.jsonl', jsonLines([...sampleRecords.slice(0, 10), ...copies])),
  );
  const count = () => page.locator('.corpus-count');
  await expect(count()).toHaveText('13 documents');

  await desktop.button('Select all').click();
  await expect(desktop.button('Edit all 13 documents')).toBeEnabled();
  await desktop.button('Edit all 13 documents').press('Enter');
  await page.getByRole('menuitem', { name: 'Edit a field' }).press('Enter');
  await page.getByLabel('Field', { exact: true }).fill('Project');
  await page.getByLabel('Values', { exact: true }).fill('Fenland');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Done: Add “Fenland” to Project in 13 documents')).toBeVisible();
  await expect(desktop.button('Edit 1 document')).toBeFocused();

  await choose(desktop, 'Edit 1 document', 'Set the date');
  await page.getByRole('textbox', { name: 'Date' }).fill('01/02/2024');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alertdialog')).toContainText('2024-02-01 or 2024-01-02');
  await desktop.button('OK').click();
  await page.getByRole('textbox', { name: 'Date' }).fill('1 Feb 2024');
  await page.keyboard.press('Enter');
  await expect(page.locator('.reader')).toContainText('an edit made by hand');

  await page.getByRole('tab', { name: 'Duplicates' }).click();
  const records = page.getByRole('region', { name: 'The group’s records' });
  await expect(records).toContainText('<script>');
  await desktop.expectAccessible();
  expect(String(await desktop.exportAs('Export the duplicates', 'CSV', 'groups.csv'))).toContain('copy-3');
  await page.getByRole('grid', { name: 'Groups of duplicates' }).focus();
  await page.keyboard.press('m');
  await expect(records).toContainText('copy-2');
  await page.keyboard.press('n');
  await expect(records).toContainText('copy-3');
  await desktop.button('Merge all…').click();
  await desktop.button('Merge all').click();
  await expect(page.getByRole('heading', { name: 'No duplicates' })).toBeVisible();
  await expect(count()).toHaveText('11 documents');

  await choose(desktop, 'Corpus actions', 'Delete this corpus');
  await desktop.button('Delete').click();
  await expect(page.getByRole('heading', { name: 'Add your first corpus' })).toBeVisible();

  page = await desktop.restart(desktop.path('Tidy.headword'));
  await desktop.button(/^Undo: Delete the corpus/).click();
  await expect(count()).toHaveText('11 documents');
  await desktop.menu('undo');
  await expect(count()).toHaveText('12 documents');
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Undone: Mark 2 records')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(count()).toHaveText('13 documents');

  await choose(desktop, 'Corpus actions', 'Free up space');
  await desktop.button('Free up space').click();
  await expect(desktop.button('Undo')).toBeDisabled();
});

test('the Keywords screen follows the stop list and a renamed corpus', async ({ desktop }) => {
  const { page } = desktop;
  await desktop.openSample();
  const [first, second] = await desktop.terms.allTextContents();
  await page.getByRole('grid', { name: 'Keywords' }).focus();
  await page.keyboard.press('s');
  await expect(desktop.terms.getByText(first, { exact: true })).toHaveCount(0);

  await desktop.button(/^Pinned and blocked/).click();
  await desktop.button('Edit the stop list…').click();
  await desktop.answerDialogs(desktop.write('stop.txt', `${second}\n`));
  await desktop.button('Add from a file…').click();
  await expect(page.getByLabel('Terms, one a line')).toHaveValue(`${first}\n${second}`);
  await desktop.button('Save').click();
  await expect(page.getByText('stop list left out 2 candidate terms')).toBeAttached();
  const terms = await desktop.terms.allTextContents();

  await desktop.menu('corpora');
  await choose(desktop, 'Corpus actions', 'Rename or describe');
  await page.getByRole('textbox', { name: 'Name' }).fill('Reports');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Reports', exact: true })).toBeVisible();
  await desktop.menu('keywords');
  await desktop.settled();
  await expect(desktop.terms).toHaveText(terms);

  await desktop.menu('corpora');
  await choose(desktop, 'Corpus actions', 'Rename or describe');
  await page.getByRole('textbox', { name: 'Name' }).fill('Mistake');
  await page.keyboard.press('Enter');
  await desktop.button('Undo').click();
  await expect(page.getByRole('heading', { name: 'Reports', exact: true })).toBeVisible();
  await desktop.menu('keywords');
  await expect(desktop.terms).toHaveText(terms);
});
