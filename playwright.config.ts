import { defineConfig } from '@playwright/test';

/** Drives the built app (`npm run build:app`), one window at a time. */
export default defineConfig({
  testDir: 'test/desktop',
  testMatch: '**/*.spec.ts',
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
