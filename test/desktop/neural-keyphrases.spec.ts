import { join } from 'node:path';
import { expect } from '@playwright/test';
import { lacksTestModel, TEST_MODEL_FOLDER } from '../support/neural-model';
import { ROOT, test } from './desktop';

test('a method that needs a model leads to Downloads, and works once that is installed', async ({
  desktop,
}) => {
  test.skip(lacksTestModel(join(ROOT, 'out/cli')), 'The test model cannot be had.');
  const { page } = desktop;
  await desktop.newProject('notes');
  await desktop.button('Keyphrases').click();
  await desktop.button('Paste a text').click();
  await page
    .getByRole('textbox', { name: 'Text', exact: true })
    .fill('On Tuesday, doctors studied heart disease.');
  await desktop.button(/^Method/).click();
  await page
    .getByRole('dialog')
    .getByLabel('Method')
    .selectOption({ label: 'Closest in meaning (EmbedRank), needs a download' });
  await desktop.closeFlyout();
  await expect(page.getByRole('heading', { name: 'This method needs a download' })).toBeVisible();
  await desktop.expectAccessible();

  await desktop.button('Go to Downloads').click();
  await desktop.answerDialogs(TEST_MODEL_FOLDER);
  await desktop.button('Install from a folder…').click();
  await expect(page.getByRole('listitem', { name: 'all-MiniLM-L6-v2' })).toContainText('Installed');
  await desktop.button('Keyphrases').click();
  await expect(page.getByRole('grid', { name: 'Keyphrases' })).toContainText('heart disease');
});
