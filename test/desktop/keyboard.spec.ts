import { expect } from '@playwright/test';
import { SCREENS } from '../../src/contract/shell';
import { FARMING_TURTLE, farmingKeywords, farmingRecords } from '../support/indexing-data';
import { jsonLines, test, type Desktop } from './desktop';
import { answered, command, keyboardFaults } from './keyboard';

const DIALOG = '[role=dialog], [role=alertdialog]';

/** Adds to the sample what its screens would otherwise lack. */
async function fill(desktop: Desktop) {
  const { page } = desktop;
  async function call(name: string, input: object) {
    const request = JSON.stringify({ id: crypto.randomUUID(), name, input });
    const outcome = await page.evaluate<{ value: never }>(`headword.call(${request})`);
    expect(outcome).not.toHaveProperty('failure');
    return outcome.value;
  }
  await desktop.openSample();
  const keywords = farmingKeywords(24);
  const records = farmingRecords(24).map((record, i) => ({ ...record, keywords: keywords[i].keywords }));
  await call('corpora.import', {
    paths: [desktop.write('farms.jsonl', jsonLines(records))],
    corpus: 'Smallholdings',
  });
  await call('vocabulary.import', { path: desktop.write('rural.ttl', FARMING_TURTLE), name: 'Rural life' });
  const sets = [{ corpus: 'Smallholdings' }];
  await call('models.train', { name: 'Farms', vocabulary: 2, sets, method: 'kea' });
  await page.reload();
  for (const name of ['Before', 'After']) {
    await desktop.settled();
    await desktop.button(/^Saved runs/).press('Enter');
    await page.getByLabel('Save this list as').fill(name);
    await page.keyboard.press('Enter');
    await expect(page.getByText(`Saved “${name}”.`)).toBeVisible();
    await desktop.closeFlyout();
    await page.getByRole('grid', { name: 'Keywords' }).press('p');
  }
}

test('every screen, tab and dialog works by keyboard alone, and has no serious axe finding', async ({
  desktop,
}) => {
  test.setTimeout(600_000);
  const { page } = desktop;
  const main = page.getByRole('main');
  const faults: string[] = [];
  const seen: string[] = [];

  async function inspect(name: string) {
    if (seen.includes(name)) return;
    await look(name);
    const dialog = page.locator(DIALOG);
    const buttons = main.getByRole('button', { disabled: false });
    const flyouts = buttons.and(main.locator('[aria-expanded=false]:not([aria-haspopup])'));
    for (const opener of await buttons.filter({ hasText: /…$/ }).or(flyouts).elementHandles()) {
      const label = (await opener.getAttribute('aria-label')) ?? (await opener.innerText());
      const title = `${name.split(':')[0]}: ${label.split('\n')[0]}…`.replace('……', '…');
      if (seen.includes(title) || !(await opener.isVisible())) continue;
      await opener.press('Enter');
      await answered(page);
      // Others ask for a file, which is declined.
      if ((await dialog.count()) === 0) continue;
      await look(title, DIALOG);
      await page.keyboard.press('Escape');
      await expect(dialog, title).toHaveCount(0);
      await answered(page);
      if ((await main.locator(':focus').count()) === 0) faults.push(`${title}. Closing it loses the focus.`);
    }
  }

  async function look(name: string, within?: string) {
    await answered(page);
    faults.push(...(await keyboardFaults(page)).map((fault) => `${name}. ${fault}`));
    await desktop.expectAccessible(within).catch((error) => faults.push(`${name}. ${error.message}`));
    seen.push(name);
  }

  async function stepThroughChart(key: string) {
    const chart = main.getByRole('application');
    await answered(page);
    const before = await desktop.evidence.innerText();
    await chart.press(key);
    await expect(desktop.evidence).not.toHaveText(before, { useInnerText: true });
  }

  /** What to do on arriving, so that there is something to inspect. */
  const openers: Record<string, () => Promise<unknown>> = {
    'Keywords: Target against context': () => stepThroughChart('ArrowDown'),
    'Trends: Chart': () => stepThroughChart('ArrowLeft'),
    'Compare: Runs': () => stepThroughChart('ArrowDown'),
    'Keyphrases: Whole corpus': async () => {
      await command(page, 'Find keyphrases');
      await expect(desktop.button('Select keywords')).toBeEnabled();
    },
    'Keyphrases: Pasted text': async () => {
      await main
        .getByRole('textbox', { name: 'Text', exact: true })
        .fill('Raised bogs store carbon in peat.');
      await expect(main.getByRole('grid')).toContainText('bogs');
    },
    'Vocabularies: Concepts': async () => {
      await main.getByRole('tree').press('ArrowDown');
      await expect(main.getByText('Preferred label')).toBeVisible();
    },
    'Indexing: Review': async () => {
      await inspect('Indexing: Batches');
      await command(page, 'Review Peatland records');
      await expect(main.getByRole('listbox', { name: 'Subjects' })).toBeVisible();
    },
  };

  async function walkTabs(screen: string) {
    await answered(page);
    const names = await main.getByRole('tab').allInnerTexts();
    if (names.length === 0) return inspect(screen);
    for (const [index, name] of names.entries()) {
      const selected = main.getByRole('tab', { selected: true });
      await selected.press(index === 0 ? 'Home' : 'ArrowRight');
      await expect(selected).toHaveText(name);
      await openers[`${screen}: ${name}`]?.();
      await inspect(`${screen}: ${name}`);
      const sections = main.getByRole('navigation').first().getByRole('button');
      for (const section of (await sections.all()).slice(1)) {
        await section.press('Enter');
        await inspect(`${screen}: ${name}: ${await section.innerText()}`);
      }
    }
  }

  await fill(desktop);
  await desktop.answerDialogs(null);
  for (const { name } of SCREENS) {
    await command(page, name);
    await expect(main.getByRole('heading', { level: 1 })).toHaveText(name);
    await walkTabs(name);
  }

  await command(page, 'Evaluation');
  await main.getByLabel('Vocabulary', { exact: true }).selectOption({ label: 'Rural life' });
  await main.getByLabel('Cross-validation').selectOption('2');
  await desktop.button('Evaluate').press('Enter');
  await expect(main.getByRole('tablist')).toBeVisible();
  await walkTabs('Evaluation');
  await command(page, 'New evaluation');
  for (const question of ['two indexers', 'Which settings', 'best keyphrases']) {
    await main.getByRole('radio', { name: question }).press('Space');
    await inspect(`Evaluation: ${question}`);
  }
  await desktop.button('Evaluate').press('Enter');
  await expect(main.getByRole('tablist')).toBeVisible();
  await walkTabs('Evaluation');

  expect(faults).toEqual([]);
  expect(seen).toEqual(
    expect.arrayContaining([
      ...Object.keys(openers),
      'Vocabularies: Grow: Warrant',
      'Evaluation: Errors',
      'Keywords: Settings…',
      'Indexing: New batch…',
    ]),
  );
});
