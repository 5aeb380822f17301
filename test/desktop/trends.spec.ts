import { expect } from '@playwright/test';
import { test } from './desktop';

test('trends lead from what changed to passages, charts and a report, and are kept', async ({ desktop }) => {
  test.slow();
  const { page, evidence } = desktop;
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  const period = evidence.getByLabel('Period of the passages');
  await desktop.openSample();
  await desktop.button('Trends').click();

  await page.getByRole('listbox', { name: 'Rising terms' }).getByText('AI', { exact: true }).click();
  await expect(evidence).toContainText('In 7 of 21 documents');
  await evidence.getByRole('list', { name: 'Passages' }).getByRole('button').first().click();
  await expect(page.getByRole('dialog').locator('mark[aria-current]')).toHaveText(/artificial intelligence/i);
  await page.keyboard.press('Escape');
  await desktop.expectAccessible();

  await tab('By period');
  const table = page.getByRole('grid', { name: 'Keywords by period' });
  await table.getByRole('gridcell', { name: 'AI', exact: true }).first().click();
  await page.keyboard.press('ArrowLeft');
  await expect(period).toHaveValue('2024');
  await expect(evidence.getByRole('heading', { level: 2 })).toHaveText(
    await table.locator('[aria-selected=true]').innerText(),
  );

  await tab('Heat map');
  await page.getByRole('grid', { name: 'Heat map' }).getByRole('gridcell').first().click();
  await expect(period).toHaveValue('2019');
  await desktop.expectAccessible();
  expect(String(await desktop.exportAs('Export the heat map', 'Chart as SVG…', 'map.svg'))).toContain(
    '>2025<',
  );

  await tab('Chart');
  await page.getByLabel('Term to chart').fill('drones');
  await page.keyboard.press('Enter');
  await page.locator('.point', { hasText: 'drones, 2025' }).dispatchEvent('click');
  await expect(period).toHaveValue('2025');
  await expect(evidence.locator('mark').first()).toHaveText(/drone/i);

  await desktop.button(/^Periods/).click();
  await page.getByLabel('My own periods').check();
  await page.getByLabel('Periods, with commas between').fill('2022-2019');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('is not a period');
  await page.getByLabel('Periods, with commas between').fill('2019-2022, 2023-2025');
  await page.keyboard.press('Enter');
  await desktop.closeFlyout();
  await desktop.settled();

  await tab('Compare methods');
  await expect(page.getByRole('row', { name: /^2023-2025/ })).toHaveText(/(\d+\.\d%){4}/);
  const report = String(await desktop.exportAs('Export', 'Report as a web page…', 'trends.html'));
  expect(report).toContain('What changed in 2023-2025');
  expect(report).toContain('<bdi>drones</bdi>');

  const project = await page.locator('.project-name').getAttribute('title');
  await desktop.restart(project!);
  await desktop.button('Trends').click();
  await expect(desktop.button(/^Periods/)).toContainText('2019-2022, 2023-2025');
  await desktop.page.getByRole('tab', { name: 'Chart' }).click();
  await expect(desktop.button('Remove drones')).toBeVisible();
});
