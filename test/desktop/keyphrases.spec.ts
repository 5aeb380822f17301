import { expect } from '@playwright/test';
import { jsonLines, sampleRecords, test } from './desktop';

const FIRST = {
  id: 'first',
  title: 'Annual report',
  text: 'The annual report gives the annual rainfall. The annual report is late. Beavers build dams slowly.',
  keywords: ['climate policy'],
};

test('keyphrases are corrected by keyboard, compared, found for a corpus and passed on', async ({
  desktop,
}) => {
  const { page } = desktop;
  const view = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  const grid = (name: string) => page.getByRole('grid', { name, exact: true });
  const row = (term: string) =>
    grid('Keyphrases')
      .getByRole('row')
      .filter({ has: page.getByText(new RegExp(`^${term}$`, 'i')) });
  const decision = (term: string) => row(term).getByRole('img');
  await desktop.newProject('notes');
  await desktop.button('Keyphrases').click();
  await desktop.button('Paste a text').click();
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill(FIRST.text);
  await expect(row('annual rainfall')).toBeVisible();
  await expect(page.getByRole('note')).toContainText('fewer than 20 documents');

  await desktop.startImport(desktop.write('notes.jsonl', jsonLines([FIRST, ...sampleRecords.slice(0, 30)])));
  await expect(desktop.report).toBeVisible();
  await desktop.button('Keyphrases').click();
  await view('Document');
  await expect(row('climate policy')).toContainText('not in the text');
  await row('annual rainfall').click();
  await expect(page.locator('mark[aria-current]')).toHaveText('annual rainfall');
  await page.keyboard.press('a');
  await expect(decision('annual rainfall')).toHaveAccessibleName('Accepted');
  await row('climate policy').click();
  await page.keyboard.press('r');
  await expect(decision('climate policy')).toHaveAccessibleName('Rejected');
  await page.keyboard.press('Control+z');
  await expect(decision('climate policy')).toHaveAccessibleName('Imported keyword');

  await page.keyboard.type('nweather records\n');
  await expect(row('weather records')).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('article').focus();
  await page.locator('.reader-text > div').evaluate((block) => {
    const last = block.lastChild!;
    const text = last.firstChild ?? last;
    getSelection()!.setBaseAndExtent(
      text,
      text.textContent!.indexOf('slowly'),
      block,
      block.childNodes.length,
    );
  });
  await expect(page.getByLabel('New keyphrase')).toHaveValue('slowly');
  await page.keyboard.press('Enter');
  await expect(decision('slowly')).toHaveAccessibleName('Accepted');

  await row('annual report').click();
  await page.keyboard.press('b');
  await expect(row('annual report')).toHaveCount(0);
  await desktop.expectAccessible();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(sampleRecords[0].title);
  await page.keyboard.press('ArrowLeft');

  await view('Side by side');
  await expect(grid('Keyphrases by method').getByRole('columnheader').last()).toContainText('of 4 keywords');
  await expect(page.getByRole('note')).toContainText('weather records (not in the text)');

  await view('Whole corpus');
  await desktop.button('Find keyphrases').click();
  await expect(page.getByRole('heading', { name: '31 documents' })).toBeVisible();
  const lines = await desktop.exportAs('Export', 'Table as JSON Lines…', 'phrases.jsonl');
  expect(JSON.parse(lines.toString().split('\n')[0])).toMatchObject({
    keyphrases: expect.arrayContaining(['annual rainfall']),
    keywords: ['climate policy', 'annual rainfall', 'weather records', 'slowly'],
  });

  await view('Topics');
  const example = page.getByRole('complementary', { name: 'Topic 1' }).getByRole('button').first();
  const title = await example.locator('bdi').innerText();
  await example.click();
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(title);

  await view('Whole corpus');
  await expect(desktop.button('Select keywords')).toBeEnabled();
  await page.getByLabel('How many keyphrases to take').fill('3');
  await desktop.button('Select keywords').click();
  await expect(desktop.terms).toHaveCount(3);
});
