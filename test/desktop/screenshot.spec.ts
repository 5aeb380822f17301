import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT, test } from './desktop';

// HEADWORD_SCREENSHOT=1 npm run test:desktop -- screenshot
if (process.env.HEADWORD_SCREENSHOT) {
  test('retakes docs/images/keywords.png', async ({ desktop }) => {
    const { page } = desktop;
    await page.emulateMedia({ colorScheme: 'light' });
    await desktop.openSample();
    await desktop.terms.getByText('water table', { exact: true }).click();
    await expect(desktop.evidence.locator('mark').first()).toHaveText(/water table/i);
    await expect(page.getByText('levels off')).toBeVisible();
    const image = await page.screenshot({
      path: join(ROOT, 'docs/images/keywords.png'),
      animations: 'disabled',
    });
    expect(image.length).toBeLessThan(300_000);
  });
}
