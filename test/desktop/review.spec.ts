import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { test } from './desktop';
import { press } from './keyboard';

const rowsOf = (page: Page) => page.getByRole('listbox', { name: 'Subjects' }).getByRole('option');

test('ten documents are reviewed by keyboard across a restart and a retraining, and no decision is lost', async ({
  desktop,
}) => {
  let { page } = desktop;
  await desktop.openSample();
  await desktop.menu('indexing');
  await press(desktop.button('Review Peatland records'));
  await press(desktop.button(/^Indexer:/), 'Enter', 'Shift+Tab');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('Desk one\n');
  await expect(desktop.button('Indexer: Desk one')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('article').locator('mark[aria-current]')).toBeVisible();

  const title = () => page.getByRole('article').getByRole('heading').innerText();
  const decided = () =>
    rowsOf(page).evaluateAll((rows) =>
      rows
        .filter((row) => row.matches('.accepted, .added, .rejected'))
        .map((row) => `${row.querySelector('bdi')!.textContent} ${row.querySelector('small')!.textContent}`)
        .sort(),
    );
  const says = (text: string | RegExp) => expect(page.locator('.desk-message')).toContainText(text);
  const made = new Map<string, string[]>();
  async function moveOn() {
    made.set(await title(), await decided());
    await page.keyboard.press('Enter');
    await expect(page.getByText(`${made.size} of 38 reviewed`)).toBeVisible();
    await expect.poll(async () => made.has(await title())).toBe(false);
  }
  /** Accepts the best suggestion, and rejects the next if there is one. */
  async function judge() {
    const hasSecond = (await rowsOf(page).count()) > 1;
    await page.keyboard.type(hasSecond ? 'ar' : 'a');
    await says(hasSecond ? 'Done: Reject' : 'Done: Accept');
  }

  // All at once, as a quick typist would: the letters after S and P are text.
  await page.keyboard.type('ruasfens\npBog butter\n');
  await says('Propose “Bog butter”');
  expect(await decided()).toEqual(
    expect.arrayContaining(['Bog butter added', expect.stringMatching(/^Fens a/)]),
  );
  await expect(rowsOf(page).first()).toContainText('accepted');
  await desktop.expectAccessible();
  const mark = page.getByRole('article').locator('mark').first();
  await mark.dblclick({ position: { x: 8, y: 8 } });
  await page.keyboard.press('s');
  await expect(page.getByRole('combobox')).toHaveValue((await mark.innerText()).split(' ')[0]);
  await page.keyboard.press('Escape');
  await moveOn();

  await page.keyboard.type('sraised bogs\n');
  await says('“Raised bogs”');
  const selected = page.getByRole('option', { selected: true });
  while (!(await selected.innerText()).includes('Raised bogs')) await page.keyboard.press('ArrowDown');
  await page.keyboard.type('b');
  await says('Swap “Raised bogs” for “Bogs”');
  await page.keyboard.type('bnmar');
  await expect(page.getByText('None of them has those letters.')).toBeVisible();
  for (let i = 0; i < 3; i++) await page.keyboard.press('Backspace');
  await page.keyboard.type('fen\n');
  await says('Swap “Peatlands” for “Fens”');
  await moveOn();
  for (let i = 0; i < 3; i++) await judge().then(moveOn);

  // The sixth is left half done.
  await judge();
  const left = [await title(), await decided()];
  page = await desktop.restart();
  await desktop.openSample();
  await desktop.menu('indexing');
  await press(desktop.button('Resume Peatland records'));
  await expect(page.getByText('5 of 38 reviewed')).toBeVisible();
  expect([await title(), await decided()]).toEqual(left);

  await press(desktop.button('Retrain'), 'Enter', 'Shift+Tab');
  await expect(page.getByText(/^Trained “.*” on 6 documents\./)).toBeVisible();
  await expect(desktop.button('Retrain')).toBeEnabled();
  await expect(page.getByRole('group', { name: 'Peatlands thesaurus' })).toContainText('from Sample');
  expect([await title(), await decided()]).toEqual(left);
  await page.keyboard.press('e');
  await moveOn();
  await expect(page.getByRole('region', { name: 'Selected subject' })).toContainText('Suggested by model');
  for (let i = 0; i < 4; i++) await judge().then(moveOn);

  await press(desktop.button('Accept in bulk…'), 'Enter', 'Shift+Tab');
  await expect(page.getByRole('dialog')).toContainText(/[1-9]\d* suggestions? in \d/);
  await press(page.getByRole('slider'), 'Home');
  await press(page.getByRole('dialog').getByRole('button', { name: 'Accept' }));
  await expect(rowsOf(page).first()).toContainText('in bulk');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  // U, as a Russian keyboard sends it.
  await page.locator(':focus').dispatchEvent('keydown', { key: 'г', code: 'KeyU' });
  await says(/Undone: Accept \d+ suggestions/);

  await press(page.getByRole('tab', { name: 'Review' }), 'End', 'Shift+Tab');
  await press(page.getByLabel('Format'), 'End');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByLabel('Format')).toHaveValue('csv');
  await desktop.answerDialogs(desktop.path('subjects.csv'));
  await press(desktop.button('Export…'));
  await expect(page.getByText('Saved subjects.csv')).toBeVisible();
  const { data } = Papa.parse<Record<string, string>>(readFileSync(desktop.path('subjects.csv'), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  const exported = data.filter(({ label }) => label);
  const given = [...made].flatMap(([title, rows]) =>
    rows.filter((row) => !row.endsWith('rejected')).map((row) => `${title}: ${row} by Desk one`),
  );
  expect(made.size).toBe(10);
  expect(
    exported.map((row) => `${row.title}: ${row.label} ${row.state} by ${row.decided_by}`).sort(),
  ).toEqual(given.sort());

  await desktop.menu('vocabularies');
  await expect(page.getByRole('treeitem', { name: /Bog butter/ })).toContainText(/candidate/i);
});
