import { defineConfig } from '@playwright/test';

/** Tries Headword as people get it. These checks take minutes, so `.ci/run` leaves them out. */
export default defineConfig({
  outputDir: '../../test-results/installed',
  workers: 1,
  forbidOnly: true,
  timeout: 20 * 60_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
