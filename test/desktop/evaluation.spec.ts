import { expect } from '@playwright/test';
import { FARMING_TURTLE, farmingRecords } from '../support/indexing-data';
import { keywordRecords } from '../support/keyphrase-data';
import { jsonLines, test } from './desktop';
import { Editor } from './editor';

test('methods are compared, their mistakes are followed to documents, and the result is kept', async ({
  desktop,
}) => {
  const { page } = desktop;
  const records = farmingRecords(24).map((record) => ({ ...record, colleague: record.subjects[0] }));
  const view = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  const panel = (name: string) => page.getByRole('region', { name });
  await desktop.newProject('farming');
  await desktop.startImport(desktop.write('farms.jsonl', jsonLines(records)));
  await expect(desktop.report).toBeVisible();
  await new Editor(desktop).import(desktop.write('farming.ttl', FARMING_TURTLE));

  await desktop.button('Evaluation').click();
  await page.getByRole('checkbox', { name: /learned odds/ }).check();
  await page.getByLabel('Cross-validation').selectOption('2');
  await page.getByLabel('Draw a learning curve').check();
  await desktop.button('Evaluate').press('Enter');
  await expect(page.getByText('The texts name 50% of the right subjects')).toBeVisible({ timeout: 60_000 });
  await expect(panel('Is the difference real?').getByRole('row')).not.toHaveCount(1);
  const csv = await desktop.exportAs('Export', 'Table as CSV…', 'scores.csv');
  expect(csv.toString()).toMatch(/^kea,.*,cross-validated,24,0,5,/m);

  await view('Learning curve');
  await expect(page.locator('.recharts-errorBar').first()).toBeAttached();
  await view('Thresholds');
  const picture = await desktop.exportAs('Export: Where to set a threshold', 'Chart as SVG…', 'curve.svg');
  expect(picture.toString()).toContain('Lowest score kept');

  await view('Missed');
  await page.getByLabel('Method or model').selectOption({ label: 'Label matching' });
  await page.getByRole('row', { name: 'Beekeeping' }).click();
  await page.keyboard.press('ArrowDown');
  const examples = panel('Documents for “Dairy farming”');
  await expect(examples.getByRole('listitem')).toHaveCount(6);
  await examples.getByRole('button', { name: records[3].title, exact: true }).press('Enter');
  await expect(page.getByRole('dialog')).toContainText(records[3].text);
  await desktop.closeFlyout();

  await desktop.button('New evaluation').click();
  await page.getByLabel('How well do two indexers agree?').check();
  await desktop.button('Compare the indexers').click();
  await expect(page.getByRole('alert')).toContainText('Only finished reviews count');
  await page.getByLabel('Subjects from').last().selectOption({ label: 'The field “colleague”' });
  await desktop.button('Compare the indexers').click();
  await expect(page.getByText('They agree on 67% of their subjects')).toBeVisible();

  await desktop.button('Saved 2').click();
  await page
    .getByRole('list', { name: 'Evaluations' })
    .getByRole('listitem')
    .last()
    .getByRole('button')
    .first()
    .click();
  await expect(panel('Scores of the first 5 suggestions').first()).toContainText(
    'cross-validated in 2 folds',
  );
});

test('keyphrase methods are compared, their errors sorted, and their settings searched', async ({
  desktop,
}) => {
  const { page } = desktop;
  const view = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  const panel = (name: string) => page.getByRole('region', { name });
  const records = keywordRecords(24);
  const rarer = records.map((record) => ({ ...record, keywords: [...record.keywords, 'ecology'] }));
  await desktop.newProject('parishes');
  for (const [name, documents] of Object.entries({ east: records, west: rarer })) {
    await desktop.startImport(desktop.write(`${name}.jsonl`, jsonLines(documents)));
    await expect(desktop.report).toContainText(name);
  }

  await desktop.button('Evaluation').click();
  await desktop.button('Evaluate').press('Enter');
  await expect(page.getByText('The texts hold 67% of the keywords')).toBeVisible({ timeout: 60_000 });
  await expect(panel('Scores of the first 10 suggestions').getByRole('row').nth(1)).toContainText('Best');
  const csv = await desktop.exportAs('Export', 'Table as CSV…', 'scores.csv');
  expect(csv.toString()).toMatch(/^tfidf,.*,untrained,24,0,10,.*,stemmed,/m);

  await view('Curves');
  await expect(panel('Precision against recall').locator('.recharts-line').first()).toBeAttached();
  await view('Phrases');
  await expect(page.getByText('a ratio of 2.00 (RIO)')).toBeVisible();
  await view('Across corpora');
  await desktop.button('Evaluate it and add it').click();
  await expect(panel('F1 against RIO').getByText('west')).toBeVisible({ timeout: 60_000 });

  await view('Errors');
  await page.getByRole('row', { name: 'Not in the text' }).click();
  await expect(panel('Examples: Not in the text').getByText('land management')).toHaveCount(24);
  await page.keyboard.press('ArrowDown');
  await expect(panel('Examples: Lost to a look-alike')).toBeVisible();
  await desktop.expectAccessible();

  await desktop.button('New evaluation').click();
  await page.getByLabel('Which settings suit a keyphrase method?').check();
  await page.getByLabel('Method', { exact: true }).selectOption('tfidf');
  await page.getByLabel('Most words in a phrase').fill('1, 20');
  await desktop.button('Search').click();
  await expect(page.getByRole('alert')).toContainText('Most words in a phrase cannot be “20”');
  await page.getByLabel('Most words in a phrase').fill('1, 2');
  await page.getByLabel('noun-phrases').check();
  await desktop.button('Search').click();
  await expect(panel('Settings, best first').getByRole('row')).toHaveCount(6, { timeout: 60_000 });
});
