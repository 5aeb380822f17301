import { expect } from '@playwright/test';
import { test } from './desktop';

// HEADWORD_SCREENSHOT=1 npm run test:desktop -- screenshot
if (process.env.HEADWORD_SCREENSHOT) {
  test('retakes docs/images/keywords.png', async ({ desktop }) => {
    await desktop.openSample();
    await desktop.terms.getByText('water table', { exact: true }).click();
    await expect(desktop.evidence.locator('mark').first()).toHaveText(/water table/i);
    await expect(desktop.page.getByText('levels off')).toBeVisible();
    await desktop.illustrate('keywords.png');
  });
}
