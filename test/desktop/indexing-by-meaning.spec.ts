import { join } from 'node:path';
import { expect } from '@playwright/test';
import { lacksTestModel, TEST_MODELS } from '../support/neural-model';
import { ROOT, test } from './desktop';

test('the desk marks what is suggested by meaning alone, and a batch can go by spelling', async ({
  desktop,
}) => {
  test.skip(lacksTestModel(join(ROOT, 'out/cli')), 'The test model cannot be had.');
  desktop.env = { HEADWORD_MODELS: TEST_MODELS };
  const page = await desktop.restart();
  await desktop.openSample();
  await desktop.menu('indexing');
  await desktop.button('Review Peatland records').click();
  const rows = page.getByRole('listbox', { name: 'Subjects' }).getByRole('option');
  const unnamed = rows.filter({ hasText: 'not named' });
  async function suggestBy(label: string) {
    await desktop.button('Vocabularies and models').click();
    await page.getByRole('combobox', { name: /^Model for/ }).selectOption({ label });
    await desktop.button('Suggest again').click();
  }

  await suggestBy('Labels, by spelling and meaning');
  await unnamed.first().click();
  await expect(page.getByText('Its label is close in meaning')).toBeVisible();
  await suggestBy('Labels, by spelling only');
  await expect(unnamed).toHaveCount(0);
  await expect(rows.first()).toBeVisible();
});
