import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import Database from 'better-sqlite3';
import { unpackFixture } from '../fixtures/projects/unpack';
import { test } from './desktop';

test('a project is warned of, backed up, changed from outside, damaged and restored', async ({ desktop }) => {
  const { page } = desktop;
  const name = page.locator('.project-name strong');
  mkdirSync(desktop.path('Dropbox'));
  const path = desktop.path('Dropbox/Farming.headword');
  const open = async (file: string) => {
    await desktop.answerDialogs(file);
    await desktop.menu('open');
  };
  const warning = page.getByRole('alertdialog', { name: 'This project is synchronised by Dropbox' });
  unpackFixture(3, path);

  await open(path);
  await warning.getByLabel('Do not warn me').check();
  await desktop.button('OK').click();
  await open(path);
  await desktop.menu('back-up');
  await expect(page.getByText('The project was backed up.')).toBeVisible();
  await expect(warning).toHaveCount(0);

  new Database(path).exec("UPDATE corpus SET description = 'Described elsewhere'").close();
  await expect(page.getByText('Another program changed this project.')).toBeVisible();
  await desktop.button('Corpora').click();
  await expect(page.getByText('Described elsewhere')).toBeVisible();

  await desktop.menu('restore');
  await expect(page.getByRole('radiogroup', { name: 'Backups' }).locator('label')).toHaveText([
    /Made by you/,
    /Before an upgrade/,
  ]);
  await desktop.expectAccessible();
  await desktop.illustrate('restore.webp');
  await desktop.button('Cancel').click();

  // A backup is not opened in place, where rotation would one day remove it.
  await open(join(`${path}-backups`, readdirSync(`${path}-backups`)[0]));
  await expect(page.getByRole('dialog')).toContainText('That file is a backup of Farming.headword');
  await desktop.button('Cancel').click();

  await desktop.menu('close');
  await expect(name).toHaveCount(0);
  const damaged = readFileSync(path).subarray(0, 20_000);
  writeFileSync(path, damaged);
  await open(path);
  await expect(page.getByRole('alertdialog', { name: 'Farming.headword is damaged' })).toBeVisible();
  await desktop.button('Restore').click();
  await expect(warning).toBeVisible();
  await desktop.button('OK').click();
  await expect(name).toHaveText('Farming (restored)');
  await desktop.button('Corpora').click();
  await expect(page.getByText('Farming notes')).toBeVisible();
  expect(readFileSync(path).equals(damaged)).toBe(true);
});
