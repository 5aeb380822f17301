import { existsSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/node';
import { sampleRecords, test } from './desktop';

const count = (holds: (record: (typeof sampleRecords)[number]) => boolean) =>
  sampleRecords.filter(holds).length;
const exactly = (page: Page, text: string) => page.getByText(text, { exact: true });

test.beforeEach(({ desktop }) => desktop.openSample());

test('each keyword leads to its evidence, and the list and its plot can be exported', async ({ desktop }) => {
  const { page, terms, evidence } = desktop;
  expect(await desktop.title()).toBe('Sample — Headword');
  await expect(desktop.button(/^Target/)).toContainText('subject: Peatlands in Sample (synthetic)');
  await expect(page.getByRole('grid', { name: 'Keywords' })).toHaveAttribute('aria-rowcount', '31');

  await terms.getByText('water table', { exact: true }).click();
  await expect(evidence.getByRole('heading', { level: 2 })).toHaveText('water table');
  await expect(evidence.getByRole('list', { name: 'Variants' })).toContainText('water tables');
  const passages = evidence.getByRole('list', { name: 'Passages' }).getByRole('button');
  await expect(passages.first().locator('mark')).toHaveText(/^water tables?$/i);
  await expect(page.getByText('levels off')).toBeVisible();
  await desktop.illustrate('keywords.png');
  await desktop.expectAccessible();

  const title = await passages.nth(2).locator('small .clip').textContent();
  await passages.nth(2).click();
  const reader = page.getByRole('dialog').getByRole('article');
  await expect(reader.getByRole('heading')).toHaveText(title!);
  await expect(reader.locator('mark[aria-current]')).toHaveText(/^water tables?$/i);
  await desktop.expectAccessible();
  await page.keyboard.press('Escape');

  const related = evidence.getByRole('list', { name: 'Stands in for' }).getByRole('button').first();
  const relatedTerm = await related.textContent();
  await related.press('Enter');
  await expect(evidence.getByRole('heading', { level: 2 })).toHaveText(relatedTerm!);
  await expect(evidence).toBeFocused();

  await page.getByRole('tab', { name: 'Target against context' }).click();
  await page.locator('.point-label').getByText('blanket bog', { exact: true }).click();
  await expect(evidence.getByRole('heading', { level: 2 })).toHaveText('blanket bog');
  await expect(page.getByText('Rate in the context, per million words (log scale)')).toBeVisible();
  await desktop.expectAccessible();

  await page.getByRole('tab', { name: 'List' }).click();
  const first = await desktop.terms.first().textContent();

  const [{ data }] = await readWorkbook(await desktop.exportAs('Export', 'Table as Excel…', 'list.xlsx'));
  expect(data[0].slice(0, 2)).toEqual(['rank', 'term']);
  expect(data[1].slice(0, 2)).toEqual([1, first]);

  await desktop.button('Export').click();
  await page.getByRole('menuitem', { name: 'Copy the table' }).click();
  await expect
    .poll(() => desktop.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain(`\n1\t${first}\t`);

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('tab', { name: 'Target against context' }).click();
  const svg = String(await desktop.exportAs('Export the plot', 'Chart as SVG…', 'plot.svg'));
  expect(svg).toContain(`>${first}<`);
  expect(svg).toContain('Other common terms');
  // The light accent, and nothing that needs the window's style sheet.
  expect(svg).toContain('fill="rgb(21, 96, 168)"');
  expect(svg).not.toMatch(/var\(|class=/);

  const png = await desktop.exportAs('Export the plot', 'Chart as PNG…', 'plot.png');
  expect(png.subarray(1, 4).toString()).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(3 * Number(/width="(\d+)"/.exec(svg)![1]));
});

test('the sliders and the gain curve change the list, which stays while the next is computed', async ({
  desktop,
}) => {
  const { page, terms } = desktop;
  const grid = page.getByRole('grid', { name: 'Keywords' });
  const distinctive = await terms.allTextContents();
  await page.getByRole('slider', { name: /λ/ }).press('Home');
  await expect(exactly(page, 'λ 0.5')).toBeVisible();
  await desktop.settled();
  const common = await terms.allTextContents();
  expect(common).not.toEqual(distinctive);

  // Pausing the worker stands in for a long selection.
  const pid = await desktop.workbenchPid();
  process.kill(pid, 'SIGSTOP');
  try {
    await page.getByRole('slider', { name: 'How many keywords' }).press('Home');
    await page
      .getByRole('group', { name: 'Finding keywords' })
      .getByRole('button', { name: 'Cancel' })
      .click();
    await expect(page.getByText('this list is for earlier settings')).toBeVisible();
    await expect(terms).toHaveText(common);
    await expect(desktop.button('Export')).toBeDisabled();
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  await desktop.button('Run again').click();
  await expect(terms).toHaveText(common.slice(0, 5));

  const keep = desktop.button(/^Keep \d+$/);
  // It is off while the curve is still the one for the earlier λ.
  await expect(keep).toBeEnabled();
  const levelsOffAt = Number((await keep.textContent())!.slice('Keep '.length));
  await keep.click();
  await expect(grid).toHaveAttribute('aria-rowcount', String(levelsOffAt + 1));

  await page.getByRole('slider', { name: /λ/ }).press('End');
  await page.getByRole('textbox', { name: 'Number of keywords' }).fill('5000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('note')).toContainText('The target has only');
  await grid.press('End');
  await expect(grid.getByRole('row', { selected: true })).toContainText('not distinctive');
  expect(await terms.count()).toBeLessThan(50);

  // A view chosen while the list is being replaced takes its place.
  // Slow motion holds open the moment in which the old list fades.
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0.001 });
  process.kill(pid, 'SIGSTOP');
  try {
    await page.getByRole('slider', { name: /λ/ }).press('ArrowLeft');
    await page.getByRole('tab', { name: 'Target against context' }).click();
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  await desktop.settled();
  await expect(desktop.page.locator('.term')).toHaveCount(0);
  await expect(page.locator('.scatter-chart')).toBeInViewport();

  await desktop.button(/^Context/).click();
  await page.getByRole('radio', { name: 'General language' }).check();
  await expect(page.locator('.zero-band')).toHaveText('<0.01');
  await expect(page.locator('.scatter-chart')).not.toContainText(/\de-\d/);
});

test('filters count documents as they are built, and name the cause when they match none', async ({
  desktop,
}) => {
  const { page, terms } = desktop;
  const flyout = page.getByRole('dialog');
  await desktop.button(/^Target/).click();
  await page.getByRole('checkbox', { name: /^Beekeeping/ }).check();
  const isEither = (subject: string) => ['Peatlands', 'Beekeeping'].includes(subject);
  await expect(flyout.getByRole('status')).toHaveText(
    `${count(({ subject }) => isEither(subject))} documents`,
  );
  await page.getByRole('checkbox', { name: /^Peatlands/ }).uncheck();
  await page.getByLabel('Add a filter').selectOption('year');
  await flyout.getByLabel('From', { exact: true }).selectOption('2021');
  const recent = count(({ subject, date }) => subject === 'Beekeeping' && date >= '2021');
  await expect(flyout.getByRole('status')).toHaveText(`${recent} documents`);
  await desktop.settled();
  await desktop.expectAccessible();

  await page.getByLabel('Add a filter').selectOption('id');
  await flyout.getByRole('textbox').fill('no-such-record');
  await page.keyboard.press('Enter');
  await expect(flyout.getByRole('status')).toHaveText('No document meets every condition.');
  await desktop.closeFlyout();
  await expect(page.getByRole('alert')).toContainText(/target is empty.*no-such-record/);

  await desktop.button(/^Target/).click();
  await desktop.button('Remove the filter on id').click();
  await desktop.closeFlyout();
  await expect(terms.filter({ hasText: /bee|honey|colon/ }).first()).toBeVisible();

  await desktop.button(/^Context/).click();
  await expect(flyout.getByRole('status')).toHaveText(`${sampleRecords.length - recent} documents`);
  await page.getByRole('radio', { name: 'Other documents' }).check();
  await page.getByLabel('Add a filter').selectOption('subject');
  await page.getByRole('checkbox', { name: /^Libraries/ }).check();
  await expect(flyout.getByRole('status')).toHaveText(
    `${count(({ subject }) => subject === 'Libraries')} documents`,
  );
  await page.getByRole('radio', { name: 'General language' }).check();
  await expect(page.locator('.notes')).toContainText('general language');
  // A phrase's estimated rate has more zeros than its column can hold.
  await expect(page.locator('.grid-row').getByText('<0.01').first()).toBeVisible();
  await page.getByRole('radio', { name: 'A frequency list' }).check();
  await desktop.answerDialogs(desktop.write('counts.csv', 'word,count\nthe,900\ncolony,40\nhoney,60\n'));
  await desktop.button('Add a list…').click();
  await expect(page.locator('.notes')).toContainText('your frequency list');
});

test('pins, blocks and a saved run outlast a restart, and the run exports as CSV', async ({ desktop }) => {
  const { page, terms } = desktop;
  const [first, second, third, fourth] = await terms.allTextContents();
  const grid = page.getByRole('grid', { name: 'Keywords' });
  const listed = (term: string) => desktop.terms.getByText(term, { exact: true });

  await grid.press('b');
  await expect(listed(first)).toHaveCount(0);
  await expect(desktop.evidence.getByRole('heading', { level: 2 })).toHaveText(second);
  await desktop.button('Undo').click();
  await expect(terms.first()).toHaveText(first);

  // The undo key takes back a block too, but not from inside a text box.
  await grid.press('Home');
  await grid.press('b');
  await page.getByRole('textbox', { name: 'Number of keywords' }).press('ControlOrMeta+z');
  await expect(desktop.button('Pinned and blocked 1')).toBeVisible();
  await expect(terms.first()).not.toHaveText(first);
  await grid.press('ControlOrMeta+z');
  await expect(terms.first()).toHaveText(first);

  await grid.press('Home');
  await grid.press('ArrowDown');
  await grid.press('ArrowDown');
  await grid.press('p');
  await expect(terms.first()).toHaveText(third);
  await expect(grid.getByRole('img', { name: 'pinned' })).toHaveCount(1);
  await listed(fourth).hover();
  await desktop.button(`Block ${fourth}`).click();
  await expect(listed(fourth)).toHaveCount(0);

  // A pin typed in a form that the target never uses still names its row.
  await desktop.button(/^Pinned and blocked/).click();
  await page.getByRole('textbox', { name: 'Pinned terms' }).fill('bare peats');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Blocked terms' }).fill(second.toUpperCase());
  await page.keyboard.press('Enter');
  await desktop.settled();
  await desktop.expectAccessible();
  await desktop.closeFlyout();
  await expect(terms.nth(1)).toHaveText('bare peat');
  await expect(listed(second)).toHaveCount(0);
  await listed('bare peat').hover();
  await desktop.button('Unpin bare peat').click();
  await expect(grid.getByRole('img', { name: 'pinned' })).toHaveCount(1);

  await desktop.page.getByRole('slider', { name: 'How many keywords' }).fill('1');
  await expect(desktop.terms).toHaveCount(10);
  const saved = await desktop.terms.allTextContents();
  await desktop.button('Saved runs').click();
  await desktop.page.getByRole('textbox', { name: 'Save this list as' }).fill('Bogs');
  await desktop.button('Save').click();
  await expect(desktop.button(/^Bogs/)).toBeVisible();
  await desktop.closeFlyout();
  await desktop.button(/^Target/).click();
  await desktop.page.getByRole('checkbox', { name: /^Libraries/ }).check();
  await desktop.page.getByRole('checkbox', { name: /^Peatlands/ }).uncheck();
  await desktop.closeFlyout();
  await desktop.settled();

  await desktop.restart();
  await desktop.openSample();
  await expect(desktop.terms.filter({ hasText: /librar/ }).first()).toBeVisible();
  await desktop.button(/^Saved runs/).click();
  await desktop.button(/^Bogs/).click();
  await expect(desktop.terms).toHaveText(saved);
  await expect(desktop.evidence.locator('mark').first()).toHaveText(new RegExp(saved[0], 'i'));
  await expect(desktop.page.getByRole('slider', { name: /λ/ })).toBeDisabled();

  await desktop.answerDialogs(desktop.path('bogs.csv'));
  await desktop.menu('export');
  await desktop.page.getByRole('menuitem', { name: 'Table as CSV…' }).click();
  await expect(desktop.page.getByText('Exported to bogs.csv.')).toBeVisible();
  const csv = readFileSync(desktop.path('bogs.csv'), 'utf8');
  const rows = Papa.parse<{ term: string }>(csv, { header: true, skipEmptyLines: true }).data;
  expect(rows.map(({ term }) => term)).toEqual(saved);

  await desktop.answerDialogs(desktop.path('other.headword'));
  await desktop.button('Export').click();
  await desktop.page.getByRole('menuitem', { name: 'Table as CSV…' }).click();
  await expect(desktop.page.getByRole('alertdialog')).toContainText('names a project');
  await desktop.button('OK').click();
  expect(existsSync(desktop.path('other.headword'))).toBe(false);

  await desktop.button('Use its settings').click();
  await expect(desktop.button(/^Target/)).toBeEnabled();
  await desktop.settled();
  await expect(desktop.terms).toHaveText(saved);
  await desktop.button('Undo').click();
  await expect(desktop.button(/^Target/)).toContainText('Libraries');
  await desktop.button(/^Saved runs/).click();
  await desktop.button('Delete Bogs').click();
  await desktop.button('Delete').click();
  await expect(desktop.page.getByText('None yet.')).toBeVisible();
  await desktop.closeFlyout();

  await desktop.button(/^Target/).click();
  await desktop.page.getByRole('checkbox', { name: /^Peatlands/ }).check();
  await desktop.page.getByRole('checkbox', { name: /^Libraries/ }).uncheck();
  await desktop.closeFlyout();
  await expect(desktop.terms.first()).toHaveText(third);
  await expect(listed(fourth)).toHaveCount(0);
  await desktop.button(/^Pinned and blocked/).click();
  await desktop.button(`Remove ${fourth}`).click();
  await desktop.closeFlyout();
  await expect(listed(fourth)).toHaveCount(1);
});

test('methods stand side by side, and settings reach the selection until another corpus resets them', async ({
  desktop,
}) => {
  const { page, terms } = desktop;
  await page.getByRole('tab', { name: 'Compare methods' }).click();
  for (const box of await page.getByRole('checkbox', { disabled: false }).all()) await box.check();
  const grid = page.getByRole('grid', { name: 'Methods side by side' });
  await expect(grid.getByRole('columnheader', { name: /\d+ of 30 shared/ })).toHaveCount(6);
  await expect(grid.locator('.compared.shared').first()).toBeVisible();
  const header = (await grid.getByRole('columnheader').allTextContents()).findIndex((text) =>
    text.includes('Relative frequency'),
  );
  const mostFrequent = grid.getByRole('row').nth(1).getByRole('gridcell').nth(header).locator('.compared');
  const commonest = (await mostFrequent.textContent())!;
  // The sample's commonest term is common everywhere, so the default method leaves it out.
  await expect(mostFrequent).not.toHaveClass(/shared/);
  await mostFrequent.click();
  await expect(desktop.evidence).toContainText('not in the list');

  await desktop.button('Settings').click();
  await page.getByRole('textbox', { name: 'Reference terms' }).fill('rewetting');
  await page.keyboard.press('Enter');
  await desktop.settled();
  await desktop.expectAccessible();
  await desktop.closeFlyout();
  await expect(grid.getByRole('columnheader', { name: /correspondence \d/ })).toHaveCount(7);
  await desktop.expectAccessible();

  await page.getByRole('tab', { name: 'List' }).click();
  await desktop.button('Settings').click();
  await page.getByLabel('Method', { exact: true }).selectOption('rf');
  await desktop.closeFlyout();
  await expect(terms.first()).toHaveText(commonest);
  await expect(page.getByRole('slider', { name: /λ/ })).toBeDisabled();

  await desktop.button('Settings 1 changed').click();
  await desktop.answerDialogs(desktop.write('terms.txt', 'Water table\nBlanket bog\nSteam engine\n'));
  await desktop.button('Add a list…').click();
  await page.getByRole('checkbox', { name: 'Noun phrases' }).uncheck();
  await desktop.closeFlyout();
  await expect(terms).toHaveText(['Water table', 'Blanket bog']);
  await expect(desktop.button(/^Settings \d changed$/)).toBeVisible();

  await desktop.button(/^Context/).click();
  await page.getByRole('radio', { name: 'Other documents' }).check();
  await page.getByLabel('Add a filter').selectOption('subject');
  await page.getByRole('checkbox', { name: /^Libraries/ }).check();
  await desktop.closeFlyout();
  await desktop.button('Saved runs').click();
  await expect(page.getByRole('textbox', { name: 'Save this list as' })).toHaveValue(
    'subject: Peatlands in Sample (synthetic) against subject: Libraries',
  );
  await desktop.closeFlyout();

  await desktop.startImport(desktop.write('coast.txt', 'We saw the lighthouse. We reached the lighthouse.'));
  await expect(desktop.report).toContainText('1 document added');
  await desktop.button('Find keywords').click();
  await expect(desktop.button(/^Context/)).toContainText('general language');
  await page.getByRole('alert').getByRole('button', { name: 'Use the default settings' }).click();
  await expect(desktop.terms).toHaveText(['lighthouse']);
  await expect(desktop.button('Settings')).toBeVisible();

  await desktop.button('Set one part against the rest…').click();
  await expect(page.getByRole('dialog', { name: /^Target/ })).toBeVisible();
});
