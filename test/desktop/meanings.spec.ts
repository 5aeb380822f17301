import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { lacksTestModel, TEST_MODELS } from '../support/neural-model';
import { ROOT, test } from './desktop';
import { Growth } from './growth';

test('a model, once installed, proposes parents by meaning and scores the keywords', async ({ desktop }) => {
  test.skip(lacksTestModel(join(ROOT, 'out/cli')), 'The test model cannot be had.');
  const growth = new Growth(desktop);
  const { page } = desktop;
  await desktop.openSample();
  await growth.start();
  await desktop.button('download a model').click();
  await expect(page.getByRole('heading', { name: 'Downloads' })).toBeVisible();
  symlinkSync(TEST_MODELS, desktop.path('models'), 'junction');

  await desktop.menu('vocabularies');
  await growth.open('Triage');
  await growth.row('methane emissions').click();
  await expect(page.getByRole('list', { name: 'May go under' })).toContainText(
    'Carbon cyclehas “Greenhouse gas emissions” under it',
    { timeout: 30_000 },
  );
  await growth.type('n');
  await growth.open('Relations');
  await expect(growth.row('Methane emissions', 'Carbon cycle')).toContainText('similar concepts there');

  await desktop.menu('keywords');
  await page.getByRole('button', { name: /^Settings/ }).click();
  await page.getByLabel('Reference list').selectOption({ label: 'Vocabulary: Peatlands thesaurus' });
  await desktop.closeFlyout();
  await page.getByRole('button', { name: /^Representativeness 0\.\d\d/ }).press('Enter');
  await expect(page.getByRole('dialog').getByRole('row', { name: /^Research methods/ })).toBeVisible();
  await desktop.expectAccessible();
});
