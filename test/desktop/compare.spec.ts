import { expect } from '@playwright/test';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/node';
import { Checks } from './checks';
import { jsonLines, test, type Desktop } from './desktop';

const rowsOf = (csv: Buffer) => Papa.parse<string[]>(String(csv), { skipEmptyLines: true }).data;

/** Sets a project up by the window's own calls. Reload afterwards, so that the window sees it. */
async function prepare({ page }: Desktop, name: string, input: object) {
  const outcome = await page.evaluate(
    `headword.call(${JSON.stringify({ id: crypto.randomUUID(), name, input })})`,
  );
  expect(outcome).not.toHaveProperty('failure');
}

test('two subjects are profiled by the keyboard, and two runs compared', async ({ desktop }) => {
  const { page } = desktop;
  await desktop.openSample();
  const saveRun = async (name: string) => {
    await desktop.settled();
    await desktop.button(/^Saved runs/).click();
    await page.getByLabel('Save this list as').fill(name);
    await desktop.button('Save').click();
    await expect(page.getByText(`Saved “${name}”.`)).toBeVisible();
    await desktop.closeFlyout();
  };
  const [first] = await desktop.terms.allTextContents();
  await saveRun('Before');
  await desktop.button('Compare').click();

  await desktop.button('Compare with…').press('Enter');
  await page.keyboard.type('urban trans');
  await page.keyboard.press('Enter');
  await expect(desktop.button(/^B subject: Urban transport/)).toBeVisible();
  await expect(page.getByRole('note')).toContainText('B uses none of these terms.');
  await desktop.button(/^B subject/).press('Enter');
  await page.keyboard.type('2021');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: /% alike$/ })).toBeVisible();
  await page.getByRole('grid', { name: 'Fingerprint' }).press('ArrowDown');
  const second = (await page.locator('[aria-selected=true] .term').textContent())!;
  await expect(desktop.evidence.getByRole('heading', { level: 2 })).toHaveText(second);
  await desktop.evidence.locator('.passage').first().press('Enter');
  await expect(page.getByRole('dialog').locator('mark[aria-current]')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await desktop.expectAccessible();

  await page.getByRole('tab', { name: 'Runs' }).click();
  await expect(page.getByRole('heading', { name: 'Save one more run to compare' })).toBeVisible();
  await desktop.button('Go to Keywords').click();
  await desktop.settled();
  await desktop.evidence.getByRole('button', { name: 'Block this term' }).click();
  await expect(desktop.terms.first()).not.toHaveText(first);
  await saveRun('After');

  await desktop.button('Compare').click();
  await expect(page.getByRole('row', { name: /^Blocked/ })).toContainText(`“${first}”`);
  await expect(page.locator('.slope.left .name').first()).toHaveText(first);
  await desktop.expectAccessible();
  await desktop.button('Left').click();
  await expect(page.getByRole('grid', { name: 'Changes' }).locator('.term').first()).toHaveText(first);
  await page.getByRole('tab', { name: 'Fingerprints' }).click();
  await expect(desktop.button(/^B year: 2021/)).toBeVisible();
});

test('formulas and markup stay text in every export, and long lists leave whole', async ({ desktop }) => {
  const { page } = desktop;
  const [formula, script] = ['=peat', '<script>'];
  const records = [1, 2, 3].map((id) => ({
    id,
    title: '=1+1 <b>',
    text: `Core ${id} held peat. Run ${id} used a script and peat.`,
    authors: '=1+1',
  }));
  const unused = Array.from({ length: 520 }, (_, i) => `+unused ${i}`);
  const concepts = [formula, script, ...unused].map(
    (label, i) => `<x:${i}> a skos:Concept ; skos:prefLabel "${label}"@en .`,
  );
  const turtle = ['@prefix skos: <http://www.w3.org/2004/02/skos/core#> .', ...concepts].join('\n');
  const settings = { target: { corpus: 'Cores' }, sources: [], candidates: { vocabulary: 1, revision: 1 } };
  await desktop.newProject('Text');
  await prepare(desktop, 'corpora.import', {
    corpus: 'Cores',
    language: 'en',
    paths: [desktop.write('cores.jsonl', jsonLines(records))],
  });
  await prepare(desktop, 'vocabulary.import', { name: 'Odd', path: desktop.write('odd.ttl', turtle) });
  await prepare(desktop, 'growth.gather', { vocabulary: 1, language: 'en', set: settings.target });
  for (const name of [formula, script]) await prepare(desktop, 'runs.save', { name, settings });
  await prepare(desktop, 'draft.write', settings);
  await page.reload();
  await desktop.settled();

  /** What a browser makes of a file: the text of the chosen elements, or of any that users' text became. */
  const parsed = (file: Buffer, type: string, selector: string) =>
    page.evaluate<string[]>(
      `[...new DOMParser().parseFromString(${JSON.stringify(String(file))}, '${type}').querySelectorAll('${selector}, script, b, parsererror')].map((element) => element.textContent)`,
    );
  const report = await desktop.exportAs('Export', 'Report as a web page…', 'report.html');
  const bare = Buffer.from(String(report).replace(/<style>.*<\/style>/s, ''));
  expect(new Set(await parsed(bare, 'text/html', '.quotations h3, cite'))).toEqual(
    new Set([formula, script, '=1+1 <b>']),
  );

  await desktop.button(/^Saved runs/).click();
  await desktop.button('Compare two runs').click();
  await expect(page.getByRole('heading', { name: '100% overlap' })).toBeVisible();
  for (const tab of ['Fingerprints', 'Runs']) {
    await page.getByRole('tab', { name: tab }).click();
    const terms = (rows: unknown[][]) =>
      rows
        .slice(1)
        .map(([term]) => term)
        .sort();
    expect(terms(rowsOf(await desktop.exportAs('Export', 'Table as CSV…', `${tab}.csv`)))).toEqual([
      `'${formula}`,
      script,
    ]);
    const [sheet] = await readWorkbook(await desktop.exportAs('Export', 'Table as Excel…', `${tab}.xlsx`));
    expect(terms(sheet.data)).toEqual([script, formula]);
    const lines = String(await desktop.exportAs('Export', 'Table as JSON Lines…', `${tab}.jsonl`))
      .trim()
      .split('\n');
    expect(lines.map((line) => JSON.parse(line).term).sort()).toEqual([script, formula]);
    await desktop.button('Export').click();
    await page.getByRole('menuitem', { name: 'Copy the table' }).click();
    await expect(page.getByText('Copied 2 rows.')).toBeVisible();
    expect(await desktop.app.evaluate(({ clipboard }) => clipboard.readText())).toContain(`\n'${formula}\t`);
    const svg = await desktop.exportAs('Export', 'Chart as SVG…', `${tab}.svg`);
    expect(await parsed(svg, 'image/svg+xml', 'text')).toEqual(expect.arrayContaining([formula, script]));
    expect(String(svg)).not.toContain(script);
  }

  await desktop.button('Vocabularies').click();
  const checks = new Checks(desktop);
  await checks.open();
  await checks.show('No note');
  expect(rowsOf(await desktop.exportAs('Export the findings', 'Table as CSV…', 'findings.csv'))).toHaveLength(
    1 + concepts.length,
  );
  await page.getByRole('tab', { name: 'History' }).click();
  expect(rowsOf(await desktop.exportAs('Export the history', 'Table as CSV…', 'history.csv'))[1][0]).toBe(
    'Gather warrant from Cores',
  );
  await page.getByRole('tab', { name: 'Grow' }).click();
  const triage = rowsOf(await desktop.exportAs('Export the list', 'Table as CSV…', 'triage.csv'));
  expect(triage).toContainEqual([`'${formula}`, '6', '3', 'known', `'${formula}`, '']);
  await desktop.button('Warrant').click();
  const lacking = rowsOf(await desktop.exportAs('Export the list', 'Table as CSV…', 'warrant.csv'));
  expect(
    lacking
      .slice(1)
      .map(([label]) => label)
      .sort(),
  ).toEqual(unused.map((label) => `'${label}`).sort());
});
