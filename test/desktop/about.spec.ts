import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT, test } from './desktop';

test('About shows the version, the licence and the notices', async ({ desktop }) => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const [about] = await Promise.all([desktop.app.waitForEvent('window'), desktop.menu('about')]);
  await expect(about.getByText(`Version ${version}`)).toBeVisible();
  expect(await about.evaluate(() => 'headword' in window)).toBe(false);
  await about.getByText('Headword MIT').press('Enter');
  await expect(about.getByText('The Headword authors').first()).toBeVisible();
  // One from each build: the window's, and the workbench's.
  for (const name of [/^react \d/, /^better-sqlite3 \d/]) await expect(about.getByText(name)).toBeVisible();

  await desktop.menu('about');
  expect(desktop.app.windows()).toHaveLength(2);
});
