import { expect } from '@playwright/test';
import { FARMING_TURTLE, farmingKeywords, farmingRecords } from '../support/indexing-data';
import { jsonLines, test } from './desktop';
import { Editor } from './editor';

test('a model is trained, tried, outdated, retrained and moved', async ({ desktop }) => {
  const { page } = desktop;
  const editor = new Editor(desktop);
  const view = page.getByRole('region', { name: 'Model', exact: true });
  const list = page.getByRole('listbox', { name: 'Models' });
  const records = farmingRecords(40).map((one) => ({ ...one, subjects: [...one.subjects, 'Walking'] }));
  await desktop.newProject('farming');
  await desktop.startImport(desktop.write('farms.jsonl', jsonLines(records)));
  await expect(desktop.report).toBeVisible();
  await editor.import(desktop.write('farming.ttl', FARMING_TURTLE));
  await desktop.menu('indexing');
  await page.getByRole('tab', { name: 'Models' }).click();

  await desktop.button('Train a model…').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('40 of 40 documents have subjects');
  await page.getByLabel('Name').fill('Farms');
  await page.keyboard.press('Enter');
  await expect(view).toContainText(/F1@5 0\.\d+ on \d+ held-out documents/);
  await expect(view.getByRole('row', { name: 'Walking Not in the vocabulary 40' })).toBeVisible();
  await page.getByLabel('Text to try').fill('Notes on honey. The honey from these hives is dark.');
  await expect(page.getByRole('list', { name: 'Suggestions' })).toContainText('Honey');
  await desktop.expectAccessible();

  await desktop.menu('vocabularies');
  await editor.find('Research');
  await editor.command('Delete…');
  await editor.confirm('Delete');
  await desktop.menu('indexing');
  await expect(list).toContainText('Out of date');
  await expect(view).toContainText('1 concept removed');
  await desktop.button('Retrain').click();
  await expect(list).not.toContainText('Out of date');

  await desktop.answerDialogs(desktop.path('farms.hwmodel'));
  await desktop.button('Export…').click();
  await expect(page.getByText('Exported to farms.hwmodel.')).toBeVisible();
  await desktop.button('Delete the model').click();
  await desktop.button('Delete').click();
  await expect(list).toHaveCount(0);
  await desktop.button('Import…').click();
  await expect(list).toContainText('Farms');
});

test('a model of keyphrases is trained, moved and used, and is not offered for subjects', async ({
  desktop,
}) => {
  const { page } = desktop;
  const list = page.getByRole('listbox', { name: 'Models' });
  const showModels = async (screen: string) => {
    await desktop.menu(screen);
    await page.getByRole('tab', { name: 'Models' }).click();
  };
  await desktop.newProject('farming');
  await desktop.startImport(desktop.write('farms.jsonl', jsonLines(farmingKeywords(40))));
  await expect(desktop.report).toBeVisible();
  await showModels('keyphrases');
  await desktop.button('Train a model…').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('40 of 40 documents have keywords');
  await page.getByLabel('Name').press('Enter');
  await expect(page.getByRole('region', { name: 'Model', exact: true })).toContainText(/F1@10 0\.\d+/);

  await desktop.answerDialogs(desktop.path('farms.hwmodel'));
  await desktop.button('Export…').click();
  await expect(page.getByText('Exported to farms.hwmodel.')).toBeVisible();
  await desktop.button('Import…').click();
  await expect(list).toContainText('Keyphrases from farms (2)');
  await page.getByRole('tab', { name: 'Document' }).click();
  await page.getByRole('button', { name: /^Method/ }).click();
  await page
    .getByRole('combobox', { name: 'Method' })
    .selectOption({ label: 'Model: Keyphrases from farms (2)' });
  await desktop.closeFlyout();
  await expect(page.getByRole('button', { name: 'Method Keyphrases from farms (2)' })).toBeVisible();

  await showModels('indexing');
  await expect(page.getByText('Teach Headword how you index')).toBeVisible();
});
